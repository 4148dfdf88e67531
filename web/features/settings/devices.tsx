// How a person keeps their games: a passkey, their link, and the devices that are signed in.

import { useState } from "preact/hooks";
import type { Access, ShownDevice } from "#api";
import { api, connection, isRefusal, keptCopy, serverApi } from "#connection";
import { date, isWaitingToSync, profile, startAfresh, sync, t, updateProfile } from "#state";
import {
  Button,
  confirmSheet,
  Entry,
  EntryText,
  Icon,
  IconButton,
  Loaded,
  openSheet,
  Rows,
  SharePanel,
  Sheet,
  toast,
} from "#ui";
import { askForPasskey, canUsePasskey } from "./sign-in.tsx";

/** It is made once, when a person first has something to lose. */
export function KeepingOffer() {
  async function answered() {
    await updateProfile({ offered: true });
    if (keptCopy) serverApi.post("/api/profile", { body: { offered: true } }).catch(() => {});
  }
  return connection.reachesOthers && profile.value.offer_sign_in && (
    <section class="panel stack">
      <p>{t("devices.offer")}</p>
      <div class="row">
        <Button does={() => answered().then(openDevices)}>{t("devices.keep")}</Button>
        <Button kind="quiet" does={answered}>{t("answer.later")}</Button>
      </div>
    </section>
  );
}

export const openDevices = () =>
  openSheet(() => {
    const [changes, setChanges] = useState(0);
    const refresh = () => setChanges((count) => count + 1);
    return (
      <Sheet title={t("devices.title")}>
        <Loaded load={() => api.get("/api/profile/access")} inputs={[changes]}>
          {(access) => <Devices access={access} refresh={refresh} />}
        </Loaded>
      </Sheet>
    );
  });

function Devices({ access, refresh }: { access: Access; refresh(): void }) {
  async function addPasskey() {
    const { answer } = await askForPasskey(true);
    await api.post("/api/profile/passkeys", { body: { answer } });
    toast(t("devices.passkey.made"));
    refresh();
  }

  async function dropPasskey(passkey_id: string) {
    const title = t("devices.passkey.drop");
    if (!(await confirmSheet(title, t("devices.passkey.drop.sure"), title))) return;
    await api.delete("/api/profile/passkeys/{passkey_id}", { path: { passkey_id } });
    refresh();
  }

  async function signOut(device: ShownDevice) {
    const title = t("devices.signOut");
    const text = t(device.this ? "devices.signOut.this" : "devices.signOut.other");
    if (!(await confirmSheet(title, text, title))) return;
    if (device.this) {
      await sync();
      // Signing out wipes a kept copy.
      if (isWaitingToSync.value) return toast(t("devices.signOut.waiting"));
    }
    await api.delete("/api/profile/devices/{device_id}", { path: { device_id: device.id } });
    if (device.this) startAfresh();
    else refresh();
  }

  /** One that was made on another device can only be replaced from here. */
  async function showLink() {
    const known = await personalLink(false).catch((error) => {
      if (!isRefusal(error, "link_elsewhere")) throw error;
    });
    const address = known ?? await renewLink(t("error.link_elsewhere"));
    if (address) openLink(address);
    refresh();
  }

  return (
    <>
      <p>{t("devices.text")}</p>
      <Rows>
        {canUsePasskey(access) && (
          <Entry
            icon="lock"
            title={t("devices.passkey.make")}
            notes={[t("devices.passkey.note")]}
            does={addPasskey}
          />
        )}
        <Entry
          icon="share"
          title={t("devices.link")}
          notes={[t("devices.link.note")]}
          does={showLink}
        />
      </Rows>
      <h3>{t("devices.list")}</h3>
      <Rows>
        {access.devices.map((device) => (
          <div key={device.id} class="entry">
            <Icon name="phone" />
            <EntryText
              title={device.label ?? t("devices.unknown")}
              notes={[device.this ? t("devices.this") : device.seen !== null && date(device.seen)]}
            />
            <Button kind="quiet" does={() => signOut(device)}>{t("devices.signOut")}</Button>
          </div>
        ))}
        {access.passkeys.map(({ id, label, made }) => (
          <div key={id} class="entry">
            <Icon name="lock" />
            <EntryText title={t("devices.passkey")} notes={[label, date(made)]} />
            <IconButton icon="bin" label={t("devices.passkey.drop")} does={() => dropPasskey(id)} />
          </div>
        ))}
      </Rows>
    </>
  );
}

const personalLink = (renew: boolean) => api.post("/api/profile/link", { body: { renew } });

async function renewLink(why = "") {
  const title = t("devices.link.renew");
  return await confirmSheet(title, `${why} ${t("devices.link.renew.sure")}`, title) &&
    personalLink(true);
}

const openLink = (first: { link: string }) =>
  openSheet(() => {
    const [address, setAddress] = useState(first);
    const renew = async () => setAddress(await renewLink() || address);
    return (
      <Sheet title={t("devices.link")}>
        <p>
          {t("devices.link.text")} <b>{t("devices.link.private")}</b>
        </p>
        <SharePanel key={address.link} address={address} label={t("devices.link")} />
        <Button kind="quiet" icon="swap" does={renew}>{t("devices.link.renew")}</Button>
      </Sheet>
    );
  });

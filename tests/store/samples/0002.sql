BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE attempts (
	challenge TEXT NOT NULL, 
	device TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (challenge, device)
);
CREATE TABLE challenges (
	id TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	options JSON NOT NULL, 
	level TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	device TEXT, 
	at DOUBLE NOT NULL, 
	expert JSON, 
	PRIMARY KEY (id)
);
CREATE TABLE devices (
	id TEXT NOT NULL, 
	profile TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(profile) REFERENCES profiles (id)
);
INSERT INTO "devices" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','51335e5502da13138fff7fad');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	n INTEGER NOT NULL, 
	turn INTEGER, 
	kind TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	data JSON NOT NULL, 
	PRIMARY KEY (table_id, n), 
	CONSTRAINT one_event_a_turn UNIQUE (table_id, turn)
);
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',1,NULL,'open',1.79817440603703045847e+09,'{"id": "hrgv8x63kwtcbjat", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": "beginner", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null}, "host": ["9a9c2287dfa2004de3bd71599a2a58f613158d09482c10781813446214c8c4d7", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "7qXve5I6Q-TsepGR5kdUM2flJzoBQ-n7HGL4lHClzOc", "entropy": ["", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 0, "waiting": [], "mode": "solo"}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',2,NULL,'join',1.79817440608264708518e+09,'{"seat": 0, "token": "feeb2d6e4e9d8537852923731ca718edbe765b34b60cfb9327ea4cb9ae35f535", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "name": "Player one", "waits": true, "from": null}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',3,NULL,'entropy',1.79817440608267664907e+09,'{"seat": 0, "entropy": "abababababababab"}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',4,NULL,'start',1.79817440609458756447e+09,'{"id": "hrgv8x63kwtcbjat", "rules": "cassino", "options": {"players": 2, "deals": 1, "target": null, "face_takes_one": false, "multiple_builds": false, "raising": false, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "sweep_points": 0}, "seats": [{"bot": null, "name": "Player one", "token": "feeb2d6e4e9d8537852923731ca718edbe765b34b60cfb9327ea4cb9ae35f535", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": null}, {"bot": "beginner", "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": true, "memory_aids": false, "clock": null}, "host": ["9a9c2287dfa2004de3bd71599a2a58f613158d09482c10781813446214c8c4d7", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "7qXve5I6Q-TsepGR5kdUM2flJzoBQ-n7HGL4lHClzOc", "entropy": ["abababababababab", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 1, "waiting": [], "dealer": 0, "mode": "solo"}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',5,0,'move',1.79817440614242768284e+09,'{"seat": 1, "move": "take 10D 3S 7D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',6,1,'move',1.79817440622124457357e+09,'{"seat": 0, "move": "take QH QC", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',7,2,'move',1.79817440624894237521e+09,'{"seat": 1, "move": "take 9C 9S", "by": "bot", "sweep": true, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',8,3,'move',1.79817440629199504849e+09,'{"seat": 0, "move": "trail 3H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',9,4,'move',1.79817440631151461601e+09,'{"seat": 1, "move": "trail 5S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',10,5,'move',1.79817440637322473523e+09,'{"seat": 0, "move": "trail 6H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',11,6,'move',1.79817440640192151074e+09,'{"seat": 1, "move": "trail KC", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',12,7,'move',1.79817440646448493003e+09,'{"seat": 0, "move": "take 6D 6H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',13,8,'move',1.79817440646777486801e+09,'{"seat": 1, "move": "take 8S 3H 5S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',14,9,'move',1.79817440649711489681e+09,'{"seat": 0, "move": "trail AH", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',15,10,'move',1.79817440651852488518e+09,'{"seat": 1, "move": "trail 4C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',16,11,'move',1.79817440657236146924e+09,'{"seat": 0, "move": "build 3 2S AH", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',17,12,'move',1.79817440658952426915e+09,'{"seat": 1, "move": "trail QS", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',18,13,'move',1.79817440665822291367e+09,'{"seat": 0, "move": "take 3C AH 2S", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',19,14,'move',1.79817440683624482156e+09,'{"seat": 1, "move": "trail 9D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',20,15,'move',1.79817440692195296288e+09,'{"seat": 0, "move": "trail JH", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',21,16,'move',1.79817440699056124687e+09,'{"seat": 1, "move": "take 4H 4C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',22,17,'move',1.79817440705039811137e+09,'{"seat": 0, "move": "take QD QS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',23,18,'move',1.79817440708349704741e+09,'{"seat": 1, "move": "trail 3D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',24,19,'move',1.79817440714315629002e+09,'{"seat": 0, "move": "build 10 AS 9D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',25,20,'move',1.7981744071697213649e+09,'{"seat": 1, "move": "trail 5C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',26,21,'move',1.79817440721561074262e+09,'{"seat": 0, "move": "take 5H 5C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',27,22,'move',1.79817440724480795853e+09,'{"seat": 1, "move": "trail 4D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',28,23,'move',1.79817440731176805498e+09,'{"seat": 0, "move": "take 10C AS 9D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',29,24,'move',1.79817440733864831927e+09,'{"seat": 1, "move": "take KD KC", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',30,25,'move',1.79817440741348075865e+09,'{"seat": 0, "move": "take 7S 3D 4D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',31,26,'move',1.79817440742384600637e+09,'{"seat": 1, "move": "trail 2H", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',32,27,'move',1.79817440749355101584e+09,'{"seat": 0, "move": "take 2C 2H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',33,28,'move',1.79817440751123189929e+09,'{"seat": 1, "move": "trail 4S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',34,29,'move',1.79817440758580207819e+09,'{"seat": 0, "move": "trail 8D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',35,30,'move',1.79817440761738419532e+09,'{"seat": 1, "move": "trail 5D", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',36,31,'move',1.79817440766661739348e+09,'{"seat": 0, "move": "take 8C 8D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',37,32,'move',1.79817440767798805232e+09,'{"seat": 1, "move": "trail 6C", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',38,33,'move',1.79817440774718666079e+09,'{"seat": 0, "move": "take 9H 4S 5D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',39,34,'move',1.79817440776779246332e+09,'{"seat": 1, "move": "take JC JH", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',40,35,'move',1.79817440783183145518e+09,'{"seat": 0, "move": "trail 7H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',41,36,'move',1.79817440784912252428e+09,'{"seat": 1, "move": "take 7C 7H", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',42,37,'move',1.79817440790137815474e+09,'{"seat": 0, "move": "trail 8H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',43,38,'move',1.79817440791300892826e+09,'{"seat": 1, "move": "trail 10S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',44,39,'move',1.79817440795191526409e+09,'{"seat": 0, "move": "trail KS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',45,40,'move',1.79817440796661734579e+09,'{"seat": 1, "move": "build 10 2D 8H", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',46,41,'move',1.79817440803704237939e+09,'{"seat": 0, "move": "take 6S 6C", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',47,42,'move',1.79817440805121612546e+09,'{"seat": 1, "move": "take 10H 2D 8H 10S", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',48,43,'move',1.79817440811866593357e+09,'{"seat": 0, "move": "take KH KS", "by": "player", "sweep": true, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',49,44,'move',1.79817440813389515879e+09,'{"seat": 1, "move": "trail AD", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',50,45,'move',1.79817440821414709093e+09,'{"seat": 0, "move": "trail JS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',51,46,'move',1.7981744082492442131e+09,'{"seat": 1, "move": "take AC AD", "by": "bot", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',52,47,'move',1.79817440831395387651e+09,'{"seat": 0, "move": "take JD JS", "by": "player", "sweep": true, "deal_over": true}');
INSERT INTO "events" VALUES('hrgv8x63kwtcbjat',53,NULL,'finish',1.79817440831430673596e+09,'{"match": 1, "seats": [{"name": "Player one", "bot": null}, {"name": null, "bot": "beginner"}], "scores": [7, 4], "winner": 0, "baazis": [0, 0], "sweeps": [2, 1], "deals": 1}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',1,NULL,'open',1.79817440835736775395e+09,'{"id": "ckrqfyee3rv8sv9a", "rules": "seep", "options": {"players": 4, "deals": null, "target": 500, "lead": null, "baazis": null, "multiple_builds": true, "raising": true, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "throw_last_resort": false, "nine_is_enough": false, "sweep_points": 50, "first_sweep_points": 50, "last_sweep_points": 50, "max_piles": null, "most_cards_points": 0}, "seats": [{"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": null, "token": null, "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null}, "host": ["a42994005c2109ca27c32f6f62b183ccd8968fe94a715f71418c977279ebc209", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "-5Cu5UUy3u1ZPCAkErRnju75ghErP2YMSsnhFiTnPWQ", "entropy": ["", "", "", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 0, "waiting": [], "mode": "family"}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',2,NULL,'join',1.79817440838936400408e+09,'{"seat": 0, "token": "0d79dd3a28c5e39411c1319fcb7ab92581d6c346c74ac717338a183bbf94e6da", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "name": "Player one", "waits": true, "from": null}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',3,NULL,'join',1.79817440842007327081e+09,'{"seat": 1, "token": "8005bb6152271d9e5ceb201712389ccaf0c0e3de87fe67fdb1bb6aa4bcfdacc2", "device": null, "name": "Seat 1", "waits": false, "from": null}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',4,NULL,'join',1.79817440844099354739e+09,'{"seat": 2, "token": "2ced816f58d7e2cb02c36b76aa4207b6283eee10888b2a601358c7fb7c267d2f", "device": null, "name": "Seat 2", "waits": false, "from": null}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',5,NULL,'join',1.79817440845843553543e+09,'{"seat": 3, "token": "c0e8809778da3e7b294b0daeb78d4f9bbef55f888cccd5f108d19820de71ab8d", "device": null, "name": "Seat 3", "waits": false, "from": null}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',6,NULL,'start',1.79817440846059012414e+09,'{"id": "ckrqfyee3rv8sv9a", "rules": "seep", "options": {"players": 4, "deals": null, "target": 500, "lead": null, "baazis": null, "multiple_builds": true, "raising": true, "raise_own": true, "last_builder_owns": false, "piles_in_sums": false, "throw_last_resort": false, "nine_is_enough": false, "sweep_points": 50, "first_sweep_points": 50, "last_sweep_points": 50, "max_piles": null, "most_cards_points": 0}, "seats": [{"bot": null, "name": "Player one", "token": "0d79dd3a28c5e39411c1319fcb7ab92581d6c346c74ac717338a183bbf94e6da", "device": "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0", "transfer": null, "transfer_until": 0.0, "waits": true, "stand_in": null, "best": null}, {"bot": null, "name": "Seat 1", "token": "8005bb6152271d9e5ceb201712389ccaf0c0e3de87fe67fdb1bb6aa4bcfdacc2", "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": "Seat 2", "token": "2ced816f58d7e2cb02c36b76aa4207b6283eee10888b2a601358c7fb7c267d2f", "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}, {"bot": null, "name": "Seat 3", "token": "c0e8809778da3e7b294b0daeb78d4f9bbef55f888cccd5f108d19820de71ab8d", "device": null, "transfer": null, "transfer_until": 0.0, "waits": false, "stand_in": null, "best": null}], "settings": {"hints": false, "memory_aids": false, "clock": null}, "host": ["a42994005c2109ca27c32f6f62b183ccd8968fe94a715f71418c977279ebc209", "66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0"], "shuffler": {"secret": "-5Cu5UUy3u1ZPCAkErRnju75ghErP2YMSsnhFiTnPWQ", "entropy": ["", "", "", ""], "dealt": 0}, "given": {"dealer": null, "decks": [], "key": null, "moves": [], "marks": [], "bot_seed": null, "bot_iterations": null, "tag": null}, "private": false, "turn": 0, "match": 1, "waiting": [], "dealer": 3, "mode": "family"}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',7,0,'move',1.79817440858826804164e+09,'{"seat": 0, "move": "call 9", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',8,1,'move',1.79817440863584351536e+09,'{"seat": 0, "move": "take 9H 9S 9D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',9,2,'move',1.7981744086829071045e+09,'{"seat": 1, "move": "take QH QS", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',10,3,'move',1.79817440872599244115e+09,'{"seat": 2, "move": "build 9 5H 4D", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',11,4,'move',1.79817440877765393264e+09,'{"seat": 3, "move": "build 10 AD 4D 5H", "by": "player", "sweep": false, "deal_over": false}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',12,5,'move',1.79817440886111640932e+09,'{"seat": 0, "move": "take 10H AD 4D 5H", "by": "player", "sweep": true, "deal_over": false}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',13,NULL,'take_back_asked',1.79817440887559962269e+09,'{"seat": 0, "asker": 0, "needs": [1, 3]}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',14,NULL,'take_back_answered',1.79817440888756561274e+09,'{"seat": 1, "agree": true, "asker": 0, "needs": []}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',15,6,'undo',1.79817440888760018352e+09,'{"seat": 0, "keep": 5}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',16,NULL,'chat',1.79817440890589475628e+09,'{"seat": 1, "name": "Seat 1", "text": "\u0928\u092e\u0938\u094d\u0924\u0947", "reaction": null}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',17,NULL,'settings',1.79817440893531107909e+09,'{"hints": false, "memory_aids": true, "clock": null}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',18,NULL,'seat',1798174408.96234,'{"seat": 3, "player": "casual"}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',19,NULL,'stand_in',1.79817440899295592302e+09,'{"seat": 2, "level": "beginner"}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',20,NULL,'transfer',1.79817440901238799096e+09,'{"seat": 1, "code": "15bdae2959af7597ab141069df477cfcdcf03f1c4e6bc2be1df923f4161cdd4e", "until": 1798175009.012367}');
INSERT INTO "events" VALUES('ckrqfyee3rv8sv9a',21,NULL,'claim',1.79817440905538487435e+09,'{"seat": 1, "token": "c2a6cd97f19decf11b05bfb8fdf019ac2e377abdf0714ae92f2a6cf94a2bf505", "device": null}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	table_id TEXT, 
	"match" INTEGER, 
	record JSON, 
	PRIMARY KEY (id)
);
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	seat INTEGER, listed BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (table_id, device)
);
INSERT INTO "members" VALUES('ckrqfyee3rv8sv9a','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',0,1);
INSERT INTO "members" VALUES('hrgv8x63kwtcbjat','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',NULL,0);
CREATE TABLE players (
	device TEXT NOT NULL, 
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, game)
);
CREATE TABLE practice (
	device TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	item TEXT NOT NULL, 
	score DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (device, kind, item)
);
CREATE TABLE profiles (
	id TEXT NOT NULL, 
	name TEXT, 
	transfer TEXT, 
	transfer_until DOUBLE, face TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (transfer)
);
INSERT INTO "profiles" VALUES('51335e5502da13138fff7fad','Player one',NULL,NULL,NULL);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	device TEXT NOT NULL, 
	table_id TEXT NOT NULL, 
	"match" INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	rules TEXT NOT NULL, 
	options TEXT NOT NULL, 
	level TEXT NOT NULL, 
	points INTEGER NOT NULL, 
	scores JSON NOT NULL, 
	outcome TEXT NOT NULL, 
	marks JSON NOT NULL, 
	tag TEXT, 
	finished DOUBLE NOT NULL, mode TEXT DEFAULT 'solo' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','hrgv8x63kwtcbjat',1,0,'cassino','{"deals": 1}','beginner',7,'[7, 4]','won','[]',NULL,1.79817440831430673596e+09,'solo');
CREATE TABLE rules_cards (
	id INTEGER NOT NULL, 
	device TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	options JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rules_cards" VALUES(1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ours','seep','{"max_piles": 2}');
CREATE TABLE secrets (
	id TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE studies (
	game TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	done INTEGER NOT NULL, 
	study JSON NOT NULL, 
	PRIMARY KEY (game, seat, deal)
);
CREATE TABLE subscriptions (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	PRIMARY KEY (table_id, device)
);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('hrgv8x63kwtcbjat',53,1.79817440831430673596e+09,'{"rules": "cassino", "family": "cassino", "options": {"deals": 1}, "status": "over", "seats": [{"name": "Player one", "bot": null}, {"name": null, "bot": "beginner"}], "scores": [7, 4], "deal": 1, "to_move": null, "solo": true, "tag": null, "mode": "solo"}');
INSERT INTO "tables" VALUES('ckrqfyee3rv8sv9a',21,1.79817440905538487435e+09,'{"rules": "seep", "family": "seep", "options": {"throw_last_resort": false}, "status": "playing", "seats": [{"name": "Player one", "bot": null}, {"name": "Seat 1", "bot": null}, {"name": "Seat 2", "bot": null}, {"name": null, "bot": "casual"}], "scores": [0, 0], "deal": 1, "to_move": 0, "solo": false, "tag": null, "mode": "family"}');
CREATE INDEX ix_devices_profile ON devices (profile);
CREATE INDEX ix_rules_cards_device ON rules_cards (device);
CREATE INDEX ix_members_device ON members (device);
CREATE INDEX ix_results_device ON results (device);
CREATE INDEX ix_results_tag ON results (tag);
CREATE INDEX ix_challenges_deck ON challenges (deck);
CREATE INDEX ix_challenges_device ON challenges (device);
CREATE INDEX ix_attempts_device ON attempts (device);
CREATE INDEX ix_results_table_id ON results (table_id);
CREATE INDEX ix_games_table_id ON games (table_id);
CREATE INDEX ix_subscriptions_device ON subscriptions (device);
COMMIT;

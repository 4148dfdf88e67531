import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("language", "words"), [("hi-IN", "बहुत पुराना"), ("fi-FI", "too old for Pukka")]
)
def test_a_browser_without_nested_css_gets_a_sentence_and_no_page(browser, site, language, words):
    page = browser.new_page()
    page.add_init_script(
        f"""CSS.supports = (condition) => !condition.includes("&");
        Object.defineProperty(navigator, "language", {{value: "{language}"}});"""
    )
    page.goto(site)
    expect(page.locator("body > p")).to_contain_text(words)
    expect(page.locator("main")).to_have_count(0)

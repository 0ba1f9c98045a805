// Opens the page in the language that was read last, or else in the nearest to the browser's.
const links = [...document.links];
const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]);
try {
  wanted.unshift(localStorage.getItem(`cardwright-language:${document.body.dataset.game}`));
} catch {
  // The browser keeps nothing for this page.
}
const pageIn = (tag) =>
  links.find((link) => link.hreflang === tag) ?? links.find((link) => link.hreflang.startsWith(`${tag}-`));
location.replace(([...wanted, "en"].map(pageIn).find(Boolean) ?? links[0]).href + location.hash);

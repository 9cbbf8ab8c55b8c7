const search = document.getElementById("search");
const links = document.querySelectorAll("nav a");
const entries = [...document.querySelectorAll("article")].map((article, at) => (
  { article, link: links[at], text: article.textContent.toLowerCase() }
));

function filter() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { article, link, text } of entries) {
    article.hidden = link.hidden = !words.every(word => text.includes(word));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector(":scope > :is(a, article):not([hidden])");
  }
  document.getElementById("nothing").hidden = entries.some(({ article }) => !article.hidden);
}

search.addEventListener("input", filter);
document.addEventListener("keydown", event => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
  }
});
// A link in an entry may lead to one that the search hides.
document.querySelector("main").addEventListener("click", event => {
  if (event.target.closest("a")) {
    search.value = "";
    filter();
  }
});
search.value = new URLSearchParams(location.search).get("q") ?? "";
filter();

// Typesets $$...$$ with the KaTeX that Gradio ships. Until it loads, the source shows.

let katex;

export async function typeset(region) {
  const formulas = region.querySelectorAll(".maths");
  if (!formulas.length) return;
  katex ??= load();
  const { render } = await katex;
  for (const formula of formulas) {
    const source = formula.textContent;
    try {
      render(source.slice(2, -2), formula, { trust: false, strict: "ignore", maxSize: 10 });
    } catch {
      formula.textContent = source; // not maths after all
    }
  }
}

async function load() {
  const { script, style } = document.querySelector("[data-katex]").dataset;
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "stylesheet", href: style }),
  );
  return (await import(script)).default;
}

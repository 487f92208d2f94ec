"""From the article's text notebook to an executed notebook, one HTML file and a PDF."""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import jinja2
import jupytext
import nbformat
import typst
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from nbclient import NotebookClient

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")

# The Typst function for each kind of Markdown node that only wraps its children.
WRAPPERS = {"strong": "strong", "em": "emph", "list_item": "list.item", "th": "strong", "paragraph": "par"}


def execute(source: str, results: str) -> str:
    """In this very environment, whatever kernels the user has, and over files in place of network ports."""
    notebook = jupytext.reads(source, "py:percent")
    for index, cell in enumerate(notebook.cells):
        cell.id = f"cell-{index}"
    with TemporaryDirectory() as folder:
        specs = KernelSpecManager(kernel_dirs=[])
        manager = AsyncKernelManager(kernel_spec_manager=specs, transport="ipc", ip=f"{folder}/kernel")
        client = NotebookClient(notebook, km=manager, record_timing=False)
        client.execute(env=os.environ | {"FDCLAB_RESULTS": results}, cleanup_kc=True)
    return nbformat.writes(notebook)


def _markdown(notebook: str, embed: bool) -> str:
    """The prose and the outputs, without the code. A figure is embedded, or else named."""
    parts = []
    for cell in nbformat.reads(notebook, 4).cells:
        parts += [cell.source] * (cell.cell_type == "markdown")
        for output in cell.get("outputs", []):
            if name := output.get("metadata", {}).get("figure"):
                data = "data:image/png;base64," + output.data["image/png"].strip()
                parts.append(f"![{name}]({data if embed else name})")
            else:
                parts.append(output.get("data", {}).get("text/markdown", ""))
    return "\n\n".join(parts)


def html(notebook: str, template: str) -> str:
    text = _markdown(notebook, embed=True)
    title = next(line for line in text.splitlines() if line.startswith("# "))[2:]
    return jinja2.Template(template, autoescape=True).render(title=title, body=MARKDOWN.render(text))


def _typst(node: Any) -> str:
    """All text goes into string literals, so none of it can be taken for Typst markup."""
    inner, literal = "".join(map(_typst, node.children)), lambda text: json.dumps(text, ensure_ascii=False)
    match node.type:
        case "text":
            return f"#{literal(node.content)}"
        case "softbreak":
            return " "
        case "code_inline" | "fence":
            return f"#raw({literal(node.content)}, block: {literal(node.type == 'fence')});"
        case "heading":
            return f"#heading(level: {node.tag[1]})[{inner}]"
        case "image":
            return f"#picture({literal(node.attrs['src'] + '.pdf')})"
        case "blockquote":
            above = bool(node.next_sibling and node.next_sibling.type == "table")
            return f"#caption(above: {literal(above)})[{inner}]"
        case "table":
            cells = [
                [f"[{_typst(cell)}]," for cell in row.children]
                for part in node.children
                for row in part.children
            ]
            aligns = "".join(
                "right," if cell.attrs else "left," for cell in node.children[0].children[0].children
            )
            header, *body = map("".join, cells)
            return f"#tabulated(({aligns}), ({header}), {''.join(body)})"
        case "paragraph" if node.hidden or node.children[0].children[0].type == "image":
            return inner
    return f"#{WRAPPERS[node.type]}[{inner}]" if node.type in WRAPPERS else inner


def pdf(notebook: str, template: str, results: str) -> bytes:
    tree = SyntaxTreeNode(MARKDOWN.parse(_markdown(notebook, embed=False)))
    with TemporaryDirectory() as folder:
        for figure in (f"{node.attrs['src']}.pdf" for node in tree.walk() if node.type == "image"):
            Path(folder, figure).parent.mkdir(exist_ok=True)
            shutil.copy(Path(results, figure), Path(folder, figure))
        Path(folder, "paper.typ").write_text(
            "\n".join([template, *map(_typst, tree.children)]), encoding="utf-8"
        )
        return typst.compile(f"{folder}/paper.typ", ignore_system_fonts=True)


def typeset(notebook: str, html_template: str, pdf_template: str, results: str) -> dict[str, Any]:
    return {"html": html(notebook, html_template), "pdf": pdf(notebook, pdf_template, results)}

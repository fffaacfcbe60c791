"""Turns rustdoc's JSON into lines of Rust that compile only while a public interface holds.

A method `Grid::get(&self, cell: Cell) -> u16` becomes a function with the same signature that calls
it. So a later version may move it to another crate, accept more, or name a type that was
`impl Trait`, but may not take anything away. The JSON's form is that of the crate `rustdoc-types`.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

Json = Any
# An item's kind and the path at which it is defined, which are the same in every crate's JSON.
Key = tuple[str, ...]

# The compiler implements these by itself, and stable Rust cannot name them.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


class PrivateError(Exception):
    """A type or a trait has no public path, so no program can name it."""


def tagged(value: Json) -> tuple[str, Json]:
    """The name and the content of an enum's variant, as serde writes it."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def is_hidden(item: Json) -> bool:
    """Whether an item is marked as no part of the interface."""
    return "doc(hidden)" in str(item["attrs"])


def angled(parts: Iterable[str]) -> str:
    """The parts between angle brackets, or nothing if there are none."""
    text = ", ".join(parts)
    return text and f"<{text}>"


class Crate:
    """One crate's JSON. Its items refer to each other by ids that hold only within it."""

    def __init__(self, file: Path) -> None:
        self.name = file.stem
        self.json = json.loads(file.read_text(encoding="utf-8"))

    def items(self, ids: Iterable[int | None]) -> list[Json]:
        """Those of the items that are neither private nor hidden."""
        found = (self.json["index"].get(str(id)) for id in ids)
        return [item for item in found if item and not is_hidden(item)]

    def key(self, id: int) -> Key:
        """The key of an item of this crate or of another."""
        summary = self.json["paths"].get(str(id))
        return (summary["kind"], *summary["path"]) if summary else ("private", self.name, str(id))


class Workspace:
    """The public items of the `pinned` crates, wherever in the workspace they are defined."""

    def __init__(self, files: list[Path], pinned: list[str]) -> None:
        self.crates = {file.stem: Crate(file) for file in files}
        self.definitions = {
            crate.key(item["id"]): (crate, item)
            for crate in self.crates.values()
            for item in crate.json["index"].values()
        }
        self.public = {
            name: sorted(self.exports(self.crates[name].key(self.crates[name].json["root"]), name))
            for name in pinned
        }
        self.paths: dict[Key, str] = {}
        for name in pinned:
            for path, key in self.public[name]:
                self.paths.setdefault(key, path)

    def exports(self, module: Key, prefix: str) -> Iterator[tuple[str, Key]]:
        """The path and the key of everything that can be reached through a module."""
        crate, item = self.definitions[module]
        for child in crate.items(item["inner"]["module"]["items"]):
            use = child["inner"].get("use")
            key = crate.key((use or child)["id"])
            if use and use["is_glob"]:
                yield from self.exports(key, prefix)
            elif not is_hidden(self.definitions[key][1]):
                path = f"{prefix}::{(use or child)['name']}"
                yield path, key
                if key[0] == "module":
                    yield from self.exports(key, path)

    def uses(self, name: str) -> Iterator[str]:
        """The lines that use everything in one pinned crate."""
        for path, key in self.public[name]:
            crate, item = self.definitions[key]
            yield f"use {path};"
            yield from Writer(self, crate).item(path, item)


@dataclass(frozen=True)
class Writer:
    """Writes the items and types of one crate as Rust."""

    workspace: Workspace
    crate: Crate
    self_type: str = "Self"
    elided: str = "'_"
    """What to write for a lifetime that the source leaves out."""

    def item(self, path: str, item: Json) -> Iterator[str]:
        """The lines that use one item."""
        kind, inner = tagged(item["inner"])
        match kind:
            case "function":
                yield self.call(path, inner)
            case "constant" | "assoc_const":
                yield f"const _: {self.type(inner['type'])} = {path};"
            case "struct" | "enum":
                yield from self.data(path, item)
                yield from self.impls(inner["impls"])
            case "trait":
                yield from self.trait(path, inner)
                yield from self.impls(inner["implementations"])
            case "module" | "macro":
                pass
            case _:
                raise NotImplementedError(f"{path} is a {kind}, which cannot be pinned yet")

    def data(self, path: str, item: Json) -> Iterator[str]:
        """Read the public fields of a struct or an enum, and build and match it where one can."""
        kind, inner = tagged(item["inner"])
        params, where = self.generics(inner["generics"])
        this = path + angled(param["name"] for param in inner["generics"]["params"])
        variants = self.crate.items(inner.get("variants", []))
        cases = {f"{path}::{variant['name']}": variant for variant in variants}
        for name, case in (cases if kind == "enum" else {path: item}).items():
            form, content = tagged(tagged(case["inner"])[1]["kind"])
            ids = content["fields"] if isinstance(content, dict) else content or []
            fields = {
                field["name"]: self.type(field["inner"]["struct_field"])
                for field in self.crate.items(ids)
            }
            for field, type in fields.items():
                body = f"match it {{ {name} {{ {field}: x, .. }} => x, _ => panic!() }}"
                yield f"fn read{params}(it: {this}) -> {type}{where} {{ {body} }}"
            is_open = len(fields) < len(ids) or "non_exhaustive" in case["attrs"]
            if not is_open and not (isinstance(content, dict) and content["has_stripped_fields"]):
                values = ", ".join(f"{field}: panic!()" for field in fields)
                positional = f"({', '.join(['panic!()'] * len(fields))})"
                value = name + (positional if form == "tuple" else f" {{ {values} }}" * bool(ids))
                yield f"fn build{params}() -> {this}{where} {{ {value} }}"
        if cases:
            patterns = [f"{name} {{ .. }}" for name in cases]
            if len(variants) < len(inner["variants"]) or "non_exhaustive" in item["attrs"]:
                patterns.append("_")
            body = f"match it {{ {' | '.join(patterns)} => {{}} }}"
            yield f"fn variants{params}(it: {this}){where} {{ {body} }}"

    def impls(self, ids: list[int]) -> Iterator[str]:
        """Call the methods of a type, and require its traits, automatic ones such as `Send` too."""
        lines: list[str] = []
        traits = defaultdict(list)
        for impl in (item["inner"]["impl"] for item in self.crate.items(ids)):
            if impl["blanket_impl"] or impl["is_negative"]:
                continue
            members = self.crate.items(impl["items"])
            if not impl["trait"]:
                writer = replace(self, self_type=self.type(impl["for"]))
                for member in members:
                    path = f"<{writer.self_type}>::{member['name']}"
                    if function := member["inner"].get("function"):
                        lines.append(writer.call(path, function, impl["generics"]))
                    else:
                        lines += writer.item(path, member)
            elif self.crate.key(impl["trait"]["id"])[-1] not in UNSTABLE_TRAITS:
                try:
                    writer = replace(self, self_type=self.type(impl["for"]))
                    types = [
                        f"{member['name']} = {writer.type(member['inner']['assoc_type']['type'])}"
                        for member in members
                        if "assoc_type" in member["inner"]
                    ]
                    bound = writer.path(impl["trait"], *types)
                    params, where = self.generics(impl["generics"])
                    traits[writer.self_type, params, where].append(bound)
                except PrivateError:
                    continue
        for (this, params, where), bounds in sorted(traits.items()):
            opaque = f"impl ?Sized + {' + '.join(sorted(bounds))}"
            yield f"fn traits{params}(it: Box<{this}>) -> Box<{opaque}>{where} {{ it }}"
        yield from sorted(lines)

    def trait(self, path: str, trait: Json) -> Iterator[str]:
        """Implement a trait with its required methods alone, and call every method."""
        writer = replace(self, self_type="Other")
        required = ""
        calls = ""
        for member in self.crate.items(trait["items"]):
            name, function = member["name"], member["inner"]["function"]
            calls += " { " + writer.call(f"<Other as {path}>::{name}", function) + " }"
            if not function["has_body"]:
                params, where = self.generics(function["generics"])
                inputs = ", ".join(f"{n}: {self.type(t)}" for n, t in function["sig"]["inputs"])
                output = self.output(function["sig"]["output"])
                required += f"fn {name}{params}({inputs}){output}{where} {{ panic!() }} "
        yield f"struct Other; impl {path} for Other {{ {required}}}{calls}"
        if trait["is_dyn_compatible"]:
            yield f"fn object(it: &dyn {path}) {{}}"

    def call(self, path: str, function: Json, *outer_generics: Json) -> str:
        """A function that has the released signature and calls today's function."""
        inputs = function["sig"]["inputs"]
        types = [self.type(type) for _, type in inputs]
        result, lifetimes = self, []
        # A method's result borrows from `self` by default. A plain function must spell that out.
        if inputs and inputs[0][0] == "self" and types[0].startswith("&'_ "):
            types[0] = types[0].replace("'_", "'this", 1)
            result, lifetimes = replace(self, elided="'this"), ["'this"]
        params, where = self.generics(*outer_generics, function["generics"], extra=lifetimes)
        names = [f"a{number}" for number in range(len(types))]
        arguments = ", ".join(f"{name}: {type}" for name, type in zip(names, types, strict=True))
        head = "const fn" if function["header"]["is_const"] else "fn"
        output = result.output(function["sig"]["output"])
        return f"{head} call{params}({arguments}){output}{where} {{ {path}({', '.join(names)}) }}"

    def output(self, type: Json) -> str:
        """The arrow and the result of a signature, if it has one."""
        return f" -> {self.type(type)}" if type else ""

    def generics(self, *lists: Json, extra: Iterable[str] = ()) -> tuple[str, str]:
        """The generic parameters between their brackets, and a `where` clause with their bounds."""
        names, clauses = list(extra), []
        for generics in lists:
            for param in generics["params"]:
                kind, inner = tagged(param["kind"])
                # An argument of type `impl Trait` is also listed as a synthetic parameter.
                if not inner.get("is_synthetic"):
                    names.append(param["name"])
                    bounds = self.bounds(inner["bounds"]) if kind == "type" else inner["outlives"]
                    clauses += [f"{param['name']}: {bound}" for bound in bounds]
            for predicate in generics["where_predicates"]:
                inner = predicate["bound_predicate"]
                bounds = self.bounds(inner["bounds"])
                clauses += [f"{self.type(inner['type'])}: {bound}" for bound in bounds]
        names.sort(key=lambda name: not name.startswith("'"))
        return angled(names), f" where {', '.join(clauses)}" if clauses else ""

    def bounds(self, bounds: Json) -> list[str]:
        """Each of the bounds that the source joins with `+`."""
        texts = []
        for kind, inner in map(tagged, bounds):
            if kind == "trait_bound":
                texts.append("?" * (inner["modifier"] == "maybe") + self.path(inner["trait"]))
            elif kind == "use":
                texts.append(f"use<{', '.join(self.lifetime(tagged(arg)[1]) for arg in inner)}>")
            else:
                texts.append(self.lifetime(inner))
        return texts

    def lifetime(self, name: str | None) -> str:
        """A lifetime, which may have been left out."""
        return self.elided if name in (None, "'_") else str(name)

    def type(self, type: Json) -> str:
        """A type, with every name in it as a public path."""
        kind, inner = tagged(type)
        match kind:
            case "resolved_path":
                return self.path(inner)
            case "primitive" | "generic":
                return self.self_type if inner == "Self" else str(inner)
            case "borrowed_ref":
                target = self.type(inner["type"])
                target = f"({target})" if target.startswith(("impl ", "dyn ")) else target
                return f"&{self.lifetime(inner['lifetime'])} {'mut ' * inner['is_mutable']}{target}"
            case "tuple":
                return f"({' '.join(f'{self.type(part)},' for part in inner)})"
            case "slice":
                return f"[{self.type(inner)}]"
            case "array":
                return f"[{self.type(inner['type'])}; {inner['len']}]"
            case "impl_trait":
                return f"impl {' + '.join(self.bounds(inner))}"
            case "dyn_trait":
                parts = [self.path(bound["trait"]) for bound in inner["traits"]]
                return f"dyn {' + '.join(filter(None, [*parts, inner['lifetime']]))}"
            case "qualified_path":
                owner = f"{self.type(inner['self_type'])} as {self.path(inner['trait'])}"
                return f"<{owner}>::{inner['name']}"
        raise NotImplementedError(f"a type of the kind {kind} cannot be pinned yet")

    def path(self, path: Json, *constraints: str) -> str:
        """The public path of a type or a trait, with its generic arguments."""
        name = self.name(self.crate.key(path["id"]))
        kind, inner = tagged(path["args"] or "none")
        if kind == "parenthesized":
            # The lifetimes that `Fn(&T)` leaves out are its own.
            writer = replace(self, elided="'_")
            inputs = ", ".join(map(writer.type, inner["inputs"]))
            return f"{name}({inputs}){writer.output(inner['output'])}"
        parts = []
        if inner:
            for kind, value in map(tagged, inner["args"]):
                parts.append(self.lifetime(value) if kind == "lifetime" else self.type(value))
            for constraint in inner["constraints"]:
                kind, value = tagged(constraint["binding"])
                if kind == "equality":
                    parts.append(f"{constraint['name']} = {self.type(value['type'])}")
                else:
                    parts.append(f"{constraint['name']}: {' + '.join(self.bounds(value))}")
        return name + angled([*parts, *constraints])

    def name(self, key: Key) -> str:
        """The path by which a program names an item."""
        _, crate, *modules, name = key
        if key in self.workspace.paths:
            return self.workspace.paths[key]
        if crate in self.workspace.crates:
            raise PrivateError("::".join(key[1:]))
        # These libraries define their items deep inside, and export them from a top module.
        crate = {"core": "std", "alloc": "std", "serde_core": "serde"}.get(crate, crate)
        return "::".join([crate, *modules[: 2 if "atomic" in modules else 1], name])

"""An import-linter contract that finds the games for itself, so that it holds for a new one."""

from importlinter import Contract, ContractCheck, fields, output


def is_within(module, packages):
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


class SeparateGames(Contract):
    """Only a game's own modules may import its package, `games.NAME`, or its engine."""

    may_know_any = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        faults = []
        for entry in graph.find_matching_modules("games.*.game"):
            name = entry.split(".")[1]
            own = [f"games.{name}", f"games.engines.{name}"]
            faults += [
                f"{importer} -> {module}"
                for module in graph.modules
                if is_within(module, own)
                for importer in graph.find_modules_that_directly_import(module)
                if not is_within(importer, [*own, *self.may_know_any])
            ]
        return ContractCheck(kept=not faults, metadata={"faults": sorted(faults)})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault)

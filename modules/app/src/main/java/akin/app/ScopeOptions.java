package akin.app;

import akin.api.ranking.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that narrow the terms of a ranking. */
final class ScopeOptions {
    @Option(
            names = "--graph",
            paramLabel = "IRI",
            order = 15,
            description = "Only the terms of this ontology; repeatable. 'akin info' lists the graphs.")
    private List<String> graphs = new ArrayList<>();

    @Option(names = "--under", paramLabel = "TERM", order = 16, description = "Only the terms at or below this one.")
    private @Nullable String under;

    Scope.Choice choice() {
        return new Scope.Choice(graphs, Optional.ofNullable(under));
    }
}

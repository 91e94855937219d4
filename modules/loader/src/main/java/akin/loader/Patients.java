package akin.loader;

import akin.core.Reporter;
import akin.jena.EntityVocabulary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDFBase;

/** A file of sets to search with. They are not loaded, so they are no hits, and count in no corpus. */
public sealed interface Patients {
    /** The names of each entity's terms, under its IRI, in the file's order. */
    record Annotated(Map<String, List<String>> terms) implements Patients {}

    /** A plain list of one set's terms. */
    record Listed(List<Table.Line> lines) implements Patients {}

    static Patients read(Input input, Reporter reporter) {
        return input.read(reporter, bytes -> {
            Head head = Head.read(input, bytes);
            Optional<TripleReader> reader = AnnotationSyntax.declared(head, AnnotationTable::read);
            if (reader.isEmpty() && (head.isJson() || head.isXml())) {
                throw input.error("this is no phenopacket with phenotypic features, and no list of terms");
            }
            if (reader.isEmpty()) {
                return new Listed(Table.read(input, bytes, reporter));
            }
            Map<String, List<String>> terms = new LinkedHashMap<>();
            StreamRDFBase collector = new StreamRDFBase() {
                @Override
                public void triple(Triple triple) {
                    if (triple.getSubject().isURI()) {
                        List<String> names =
                                terms.computeIfAbsent(triple.getSubject().getURI(), unused -> new ArrayList<>());
                        if (triple.getPredicate().equals(EntityVocabulary.ANNOTATION)) {
                            names.add(EntityVocabulary.name(triple.getObject()));
                        }
                    }
                }
            };
            reader.get().read(bytes, new TripleReader.Job(input, collector, new UUID(0, 0), reporter));
            return new Annotated(terms);
        });
    }
}

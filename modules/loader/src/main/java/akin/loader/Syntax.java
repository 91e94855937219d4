package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFLanguages;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxOntologyParser;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;

/**
 * Chooses a file's reader. The content decides, since an {@code .owl} file may be in any syntax; the name only tells
 * RDF syntaxes apart. No parser is left to guess: the OWL API would read an error page as an empty ontology.
 */
final class Syntax {
    private static final Pattern HTML = Pattern.compile("(?i)<!doctype html|<(html|head|body)[\\s>]");
    private static final Pattern OBO =
            Pattern.compile("(?is)format-version:|([\\w-]+:.*?[\\r\\n]\\h*+)?\\[(Term|Typedef)]");
    private static final Pattern FUNCTIONAL = Pattern.compile("(Prefix|Ontology)\\s*\\(");
    private static final Pattern MANCHESTER = Pattern.compile("(Prefix|Ontology):\\s");
    private static final Pattern OBO_GRAPHS = Pattern.compile("\"graphs\"\\s*:\\s*\\[");
    private static final Pattern N_QUAD =
            Pattern.compile("((<[^>]*+>|_:\\S++|\"(?:[^\"\\\\]++|\\\\.)*+\"\\S*+)[ \\t]*+){4}\\.");
    private static final Pattern TURTLE = Pattern.compile("(?i)@?(prefix|base|version|graph)[\\s<:]|[<\\[({]|_:");

    private static final Pattern TABLE_ROW = Pattern.compile("^[^\\t,;]{1,100}[\\t,;]");

    private Syntax() {}

    static TripleReader choose(Input input, InputStream bytes) throws IOException {
        Optional<Lang> named = Optional.ofNullable(RDFLanguages.filenameToLang(input.fileName()));
        if (named.filter(List.of(Lang.RDFTHRIFT, Lang.RDFPROTO)::contains).isPresent()) {
            return new RdfReader(named.get());
        }
        Head head = Head.read(input, bytes);
        Optional<TripleReader> data = AnnotationSyntax.choose(head)
                .or(() -> RecordSyntax.choose(head))
                .or(() -> MappingSyntax.choose(head));
        if (data.isPresent()) {
            return data.get();
        }
        if (head.text().isEmpty()) {
            throw input.error("the file is empty, or holds only comments");
        }
        if (head.starts(HTML) || head.isXml()) {
            return chooseXml(input, head);
        }
        if (head.starts(FUNCTIONAL)) {
            return new OwlReader(new OWLFunctionalSyntaxOWLParser());
        }
        if (head.starts(MANCHESTER)) {
            return new OwlReader(new ManchesterOWLSyntaxOntologyParser());
        }
        if (head.starts(OBO)) {
            return new OboReader();
        }
        if (head.isJson() && OBO_GRAPHS.matcher(head.text()).find()) {
            return OboGraphsReader::read;
        }
        return chooseTable(head).orElseGet(() -> new RdfReader(chooseRdf(input, head, named)));
    }

    private static Optional<TripleReader> chooseTable(Head head) {
        if (head.starts(TURTLE)) {
            return Optional.empty();
        }
        if (head.hasColumn(MeshReader.TREE_COLUMNS)) {
            return Optional.of(MeshReader::readTable);
        }
        if (head.hasColumn(TreeTableReader.CHILD) && head.hasColumn(TreeTableReader.PARENT)) {
            return Optional.of(TreeTableReader::read);
        }
        return head.starts(MeshReader.TREES_FILE) ? Optional.of(MeshReader::readTrees) : Optional.empty();
    }

    private static Lang chooseRdf(Input input, Head head, Optional<Lang> named) {
        if (head.isJson()) {

            return named.filter(Lang.RDFJSON::equals).orElse(Lang.JSONLD);
        }
        if (head.starts(N_QUAD)) {
            return Lang.NQUADS;
        }
        if (head.starts(TURTLE)) {
            return named.filter(List.of(Lang.TURTLE, Lang.NTRIPLES, Lang.NQUADS)::contains)
                    .orElse(Lang.TRIG);
        }
        if (head.text().startsWith("PK\3\4")) {
            throw input.error("this is a zip archive; unpack it, and load the file inside");
        }
        String firstLine = head.text().lines().findFirst().orElse("").replaceAll("\\p{Cntrl}", " ");
        if (head.text().lines().limit(2).filter(TABLE_ROW.asPredicate()).count() == 2) {
            throw input.error(
                    "this looks like a table, but no header says what it holds; line " + head.firstLine()
                            + " could be 'child,parent,label' for a hierarchy, 'entity,term' for annotations, or 'record,...' for records");
        }
        throw input.error("not an ontology or RDF in any syntax that Akin reads; it begins '"
                + StringUtils.abbreviate(firstLine, 60) + "'");
    }

    private static TripleReader chooseXml(Input input, Head head) {
        String root = head.xmlRoot();
        if (head.starts(HTML) || root.equalsIgnoreCase("html")) {
            throw input.error("this is an HTML page, not an ontology; the download may have failed");
        }
        return switch (root) {
            case "RDF" -> new RdfReader(Lang.RDFXML);
            case "Ontology" -> new OwlReader(new OWLXMLParser());
            case "TriX", "trix" -> new RdfReader(Lang.TRIX);
            case "ICD10CM.tabular" -> Icd10CmReader::read;
            case "ClaML" -> ClamlReader::read;
            case "DescriptorRecordSet" -> MeshReader::readXml;
            default -> {
                if (!head.text().contains("http://www.w3.org/1999/02/22-rdf-syntax-ns#")) {
                    throw input.error("XML with the root element <" + root + "> is no syntax that Akin reads");
                }
                yield new RdfReader(Lang.RDFXML);
            }
        };
    }
}

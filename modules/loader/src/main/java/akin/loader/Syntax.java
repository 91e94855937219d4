package akin.loader;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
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
    private static final int HEAD_BYTES = 1 << 18;
    private static final Pattern COMMENTS = Pattern.compile("(?:\\s++|[#!][^\\n\\r]*+)*+");
    private static final Pattern HTML = Pattern.compile("(?i)<!doctype html|<(html|head|body)[\\s>]");
    private static final Pattern XML = Pattern.compile("<[?!]|<[\\w.:-]+\\s+[\\w:]+\\s*=|<ICD10CM");
    private static final Pattern XML_ELEMENT = Pattern.compile("(?s)<!--.*?-->|<(?:[\\w.-]+:)?([\\w.-]+)[\\s/>]");
    private static final Pattern OBO =
            Pattern.compile("(?is)format-version:|([\\w-]+:.*?[\\r\\n]\\s*)?\\[(Term|Typedef)]");
    private static final Pattern FUNCTIONAL = Pattern.compile("(Prefix|Ontology)\\s*\\(");
    private static final Pattern MANCHESTER = Pattern.compile("(Prefix|Ontology):\\s");
    private static final Pattern JSON = Pattern.compile("(\\[\\s*)?\\{\\s*[\"}]");
    private static final Pattern OBO_GRAPHS = Pattern.compile("\"graphs\"\\s*:\\s*\\[");
    private static final Pattern N_QUAD =
            Pattern.compile("((<[^>]*+>|_:\\S++|\"(?:[^\"\\\\]++|\\\\.)*+\"\\S*+)[ \\t]*+){4}\\.");
    private static final Pattern TURTLE = Pattern.compile("(?i)@?(prefix|base|version|graph)[\\s<:]|[<\\[({]|_:");

    private Syntax() {}

    static TripleReader choose(Input input, InputStream bytes) throws IOException {
        Optional<Lang> named = Optional.ofNullable(RDFLanguages.filenameToLang(input.fileName()));
        if (named.filter(List.of(Lang.RDFTHRIFT, Lang.RDFPROTO)::contains).isPresent()) {
            return new RdfReader(named.get());
        }
        String head = head(bytes);
        if (head.isEmpty()) {
            throw input.error("the file is empty, or holds only comments");
        }
        if (starts(HTML, head) || starts(XML, head)) {
            return chooseXml(input, head);
        }
        if (starts(FUNCTIONAL, head)) {
            return new OwlReader(new OWLFunctionalSyntaxOWLParser());
        }
        if (starts(MANCHESTER, head)) {
            return new OwlReader(new ManchesterOWLSyntaxOntologyParser());
        }
        if (starts(OBO, head)) {
            return new OboReader();
        }
        return new RdfReader(chooseRdf(input, head, named));
    }

    private static Lang chooseRdf(Input input, String head, Optional<Lang> named) {
        if (starts(JSON, head)) {
            if (OBO_GRAPHS.matcher(head).find()) {
                throw input.error("this is OBO Graphs JSON, which Akin doesn't read; use the OBO or OWL release");
            }
            return named.filter(Lang.RDFJSON::equals).orElse(Lang.JSONLD);
        }
        if (starts(N_QUAD, head)) {
            return Lang.NQUADS;
        }
        if (starts(TURTLE, head)) {
            return named.filter(List.of(Lang.TURTLE, Lang.NTRIPLES, Lang.NQUADS)::contains)
                    .orElse(Lang.TRIG);
        }
        if (head.startsWith("PK\3\4")) {
            throw input.error("this is a zip archive; unpack it, and load the file inside");
        }
        String firstLine = head.lines().findFirst().orElse("").replaceAll("\\p{Cntrl}", " ");
        throw input.error("not an ontology or RDF in any syntax that Akin reads; it begins '"
                + StringUtils.abbreviate(firstLine, 60) + "'");
    }

    private static TripleReader chooseXml(Input input, String head) {
        String root = XML_ELEMENT
                .matcher(head)
                .results()
                .map(element -> element.group(1))
                .filter(name -> name != null)
                .findFirst()
                .orElse("");
        if (starts(HTML, head) || root.equalsIgnoreCase("html")) {
            throw input.error("this is an HTML page, not an ontology; the download may have failed");
        }
        return switch (root) {
            case "RDF" -> new RdfReader(Lang.RDFXML);
            case "Ontology" -> new OwlReader(new OWLXMLParser());
            case "TriX", "trix" -> new RdfReader(Lang.TRIX);
            case "ICD10CM.tabular" -> Icd10CmReader::read;
            default -> {
                if (!head.contains("http://www.w3.org/1999/02/22-rdf-syntax-ns#")) {
                    throw input.error("XML with the root element <" + root + "> is no syntax that Akin reads");
                }
                yield new RdfReader(Lang.RDFXML);
            }
        };
    }

    /** The start of the text, after any mark, blank lines and comments. Only its ASCII matters, in any encoding. */
    private static String head(InputStream bytes) throws IOException {
        bytes.mark(HEAD_BYTES);
        String head =
                new String(bytes.readNBytes(HEAD_BYTES), StandardCharsets.US_ASCII).replaceAll("[\\x00\\uFFFD]", "");
        bytes.reset();
        Matcher comments = COMMENTS.matcher(head);
        return comments.lookingAt() ? head.substring(comments.end()) : head;
    }

    private static boolean starts(Pattern pattern, String head) {
        return pattern.matcher(head).lookingAt();
    }
}

package akin.loader;

import akin.api.Icd10Codes;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.vocabulary.SKOS;
import org.semanticweb.owlapi.model.AddOntologyAnnotation;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyID;
import org.semanticweb.owlapi.model.SetOntologyID;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the tabular XML of ICD-10-CM, and spells out the codes that it gives only as seventh characters. */
final class Icd10CmReader {
    /** The length of a six-character code with its dot. */
    private static final int PADDED_LENGTH = 7;

    private static final int CATEGORY_LENGTH = 3;

    /** A section, whose id is a range of categories or a single one. */
    private record Section(Element element, String first, String last) {
        static Section of(Element element) {
            String id = element.getAttribute("id").strip();
            return new Section(element, StringUtils.left(id, CATEGORY_LENGTH), StringUtils.right(id, CATEGORY_LENGTH));
        }

        String code() {
            return first + "-" + last;
        }

        boolean groups(Section other) {
            return !code().equals(other.code())
                    && children(element, "diag").findAny().isEmpty()
                    && first.compareTo(other.first) <= 0
                    && last.compareTo(other.last) >= 0;
        }
    }

    private final TripleReader.Job job;
    private final AxiomWriter writer;
    private final OWLDataFactory factory;

    private Icd10CmReader(TripleReader.Job job) {
        this.job = job;
        writer = new AxiomWriter(job);
        factory = writer.factory();
    }

    static void read(InputStream bytes, TripleReader.Job job) throws IOException {
        Icd10CmReader reader = new Icd10CmReader(job);
        Element root = reader.parse(bytes);
        reader.addHeader(root);
        children(root, "chapter").forEach(reader::addChapter);
    }

    private Element parse(InputStream bytes) throws IOException {
        try {
            DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
            parsers.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            parsers.setFeature("http://xml.org/sax/features/external-general-entities", false);
            parsers.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            DocumentBuilder parser = parsers.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(bytes).getDocumentElement();
        } catch (SAXException | ParserConfigurationException e) {
            throw job.xmlError(e);
        }
    }

    private void addHeader(Element root) {
        OWLOntology header = OfflineManager.newOntology();
        header.applyChange(new SetOntologyID(header, new OWLOntologyID(IRI.create(Icd10Codes.CM_NAMESPACE))));
        children(root, "version")
                .map(version -> factory.getOWLAnnotation(
                        factory.getOWLVersionInfo(),
                        factory.getOWLLiteral(version.getTextContent().strip())))
                .forEach(version -> header.applyChange(new AddOntologyAnnotation(header, version)));
        writer.writeAll(header);
    }

    /** The file lists sections flat. One without categories groups those within its range. */
    private void addChapter(Element chapter) {
        String chapterCode = text(chapter, "name");
        addTerm(chapterCode, text(chapter, "desc"));
        List<Section> sections = children(chapter, "section").map(Section::of).toList();
        for (Section section : sections) {
            String parent = sections.stream()
                    .filter(other -> other.groups(section))
                    .min(Comparator.comparing(Section::first).reversed().thenComparing(Section::last))
                    .map(Section::code)
                    .orElse(chapterCode);
            addTerm(section.code(), text(section.element(), "desc"), parent);
            children(section.element(), "diag")
                    .forEach(category -> addCode(category, section.code(), Optional.empty()));
        }
    }

    private void addCode(Element diagnosis, String parent, Optional<Element> inheritedExtensions) {
        String code = text(diagnosis, "name");
        String title = text(diagnosis, "desc");
        addTerm(code, title, parent);
        Optional<Element> extensions =
                children(diagnosis, "sevenChrDef").findFirst().or(() -> inheritedExtensions);
        List<Element> narrower = children(diagnosis, "diag").toList();
        narrower.forEach(child -> addCode(child, code, extensions));
        if (narrower.isEmpty() && extensions.isPresent()) {
            String padded = StringUtils.rightPad(code.contains(".") ? code : code + ".", PADDED_LENGTH, 'X');
            children(extensions.get(), "extension").forEach(extension -> {
                String extended = padded + extension.getAttribute("char");
                if (!followsDeath(extended)) {
                    addTerm(extended, title + ", " + extension.getTextContent().strip(), code);
                }
            });
        }
    }

    /** A fatal head injury has no later encounter and no sequela. The file says so only in a note for people. */
    private static boolean followsDeath(String code) {
        return code.matches("S06\\...[78][DS]");
    }

    private void addTerm(String code, String title, String parent) {
        addTerm(code, title);
        writer.write(factory.getOWLSubClassOfAxiom(term(code), term(parent)));
    }

    private void addTerm(String code, String title) {
        writer.write(factory.getOWLDeclarationAxiom(term(code)));
        annotate(code, SKOS.notation.getURI(), code);
        annotate(code, factory.getRDFSLabel().toStringID(), title);
    }

    private void annotate(String code, String property, String value) {
        writer.write(factory.getOWLAnnotationAssertionAxiom(
                factory.getOWLAnnotationProperty(property), term(code).getIRI(), factory.getOWLLiteral(value)));
    }

    private OWLClass term(String code) {
        return factory.getOWLClass(Icd10Codes.CM_NAMESPACE + code);
    }

    private String text(Element parent, String name) {
        return children(parent, name)
                .findFirst()
                .orElseThrow(() -> job.input().error("a <" + parent.getTagName() + "> has no <" + name + ">"))
                .getTextContent()
                .strip();
    }

    private static Stream<Element> children(Element parent, String name) {
        return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNextSibling)
                .filter(child -> child.getNodeName().equals(name))
                .map(Element.class::cast);
    }
}

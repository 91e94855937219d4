package akin.loader;

import akin.api.Iris;
import akin.core.Reporter;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.jena.irix.IRIs;
import org.jspecify.annotations.Nullable;
import org.obolibrary.obo2owl.OWLAPIObo2Owl;
import org.obolibrary.oboformat.model.Clause;
import org.obolibrary.oboformat.model.Frame;
import org.obolibrary.oboformat.model.OBODoc;
import org.obolibrary.oboformat.parser.OBOFormatConstants.OboFormatTag;
import org.semanticweb.owlapi.model.AddOntologyAnnotation;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyID;
import org.semanticweb.owlapi.model.SetOntologyID;

/** The standard translation from OBO to OWL, with its axioms streamed out as they are made. */
final class OboAxioms extends OWLAPIObo2Owl {
    private static final int VALUES_OF_TYPED_LITERAL = 3;

    private static final Pattern USUAL_ID = Pattern.compile("[A-Z]+:[0-9]+");

    private final TripleReader.Job job;
    private final Reporter.Task progress;
    private final AxiomWriter writer;
    private final Map<String, IRI> ids = new HashMap<>();
    private final Map<String, IRI> tags = new HashMap<>();
    private final Map<String, OWLAnnotationProperty> properties = new HashMap<>();
    private final Map<String, String> idSpaces = new HashMap<>(Map.of("xsd", "http://www.w3.org/2001/XMLSchema#"));

    private OboAxioms(OWLOntology held, TripleReader.Job job, Reporter.Task progress) {
        super(held.getOWLOntologyManager());
        this.job = job;
        this.progress = progress;
        writer = new AxiomWriter(job);
    }

    static void write(OBODoc document, TripleReader.Job job) {
        OWLOntology held = OfflineManager.newOntology();
        try (Reporter.Task progress = job.reporter()
                .begin("Translating terms", document.getTermFrames().size())) {
            new OboAxioms(held, job, progress).translate(document, held);
        }
    }

    private void translate(OBODoc document, OWLOntology held) {
        Frame header = document.getHeaderFrame();
        for (Clause idSpace : header.getClauses(OboFormatTag.TAG_IDSPACE)) {
            idSpaces.put(idSpace.getValue(String.class), idSpace.getValue2(String.class));
            job.out().prefix(idSpace.getValue(String.class), idSpace.getValue2(String.class));
        }
        for (Clause imported : header.getClauses(OboFormatTag.TAG_IMPORT)) {
            imported.setValue(importIri(imported.getValue(String.class), job.input()));
        }
        convert(document, held);
        if (header.getClause(OboFormatTag.TAG_ONTOLOGY) == null) {
            // The translation calls every nameless ontology TEMP.
            held.applyChange(new SetOntologyID(held, new OWLOntologyID()));
        }
        writer.writeAll(held);
    }

    /** An import is an ontology's id or a reference. The OWL API would take either for a file in the working folder. */
    private static String importIri(String reference, Input importer) {
        return reference.matches("\\w+")
                ? Iris.OBO + reference + ".owl"
                : IRIs.resolve(importer.base(), reference.replace(" ", "%20"));
    }

    @Override
    public OWLClassExpression trTermFrame(Frame term) {
        progress.advance(1);
        return super.trTermFrame(term);
    }

    /** The space of ids with no prefix. If all nameless files shared TEMP, their terms would be joined. */
    @Override
    protected String getDefaultIDSpace() {
        return obodoc.getHeaderFrame().getClause(OboFormatTag.TAG_ONTOLOGY) == null
                ? FilenameUtils.getBaseName(job.input().fileName()).replaceAll("\\W", "-")
                : super.getDefaultIDSpace();
    }

    /** Equivalences are held back, since the translation's last step may rewrite them. */
    @Override
    protected void add(@Nullable OWLAxiom axiom) {
        if (axiom == null) {
            job.warn(0, "a line of a [Typedef] has no form in OWL, and is left out");
        } else if (axiom instanceof OWLEquivalentClassesAxiom) {
            getOwlOntology().add(axiom);
        } else {
            writer.write(axiom);
        }
    }

    @Override
    protected void add(Set<OWLAxiom> axioms) {
        axioms.forEach(this::add);
    }

    /** An alternative id with a stanza of its own keeps what that says, and is not made obsolete or given a successor. */
    @Override
    protected Set<OWLAxiom> translateAltIds(Collection<Clause> clauses, IRI owner, boolean isClass) {
        List<Clause> withoutStanza = clauses.stream()
                .filter(clause -> obodoc.getTermFrame(clause.getValue(String.class)) == null)
                .toList();
        return super.translateAltIds(withoutStanza, owner, isClass);
    }

    /** The OWL API remembers only a few thousand ids. */
    @Override
    public IRI oboIdToIRI(String id, boolean oboInOwlDefault) {
        Map<String, IRI> known = oboInOwlDefault ? tags : ids;
        IRI iri = known.get(id);
        if (iri == null) {
            iri = loadOboToIRI(id, oboInOwlDefault);
            known.put(id, iri);
        }
        return iri;
    }

    /** The OWL API ignores {@code idspace}. */
    @Override
    public IRI loadOboToIRI(String id, boolean oboInOwlDefault) {
        int colon = id.indexOf(':');
        String namespace = colon < 0 ? null : idSpaces.get(id.substring(0, colon));
        if (namespace != null) {
            return IRI.create(namespace + id.substring(colon + 1));
        }
        // Its cache of namespaces goes by identity, so it hits only for a constant.
        return USUAL_ID.matcher(id).matches()
                ? IRI.create(Iris.OBO, id.replace(':', '_'))
                : super.loadOboToIRI(id, oboInOwlDefault);
    }

    /** The OWL API compares entities slowly, and does so for each line, to declare its tag once. */
    @Override
    protected OWLAnnotationProperty trTagToAnnotationProp(String tag) {
        return properties.computeIfAbsent(tag, super::trTagToAnnotationProp);
    }

    @Override
    protected OWLAxiom trGenericClause(OWLAnnotationSubject subject, String tag, Clause clause) {
        if (tag.equals(OboFormatTag.TAG_REPLACED_BY.getTag())) {
            return fac.getOWLAnnotationAssertionAxiom(
                    trTagToAnnotationProp(tag),
                    subject,
                    oboIdToIRI(clause.getValue(String.class)),
                    trAnnotations(clause));
        }
        if (tag.equals(OboFormatTag.TAG_PROPERTY_VALUE.getTag()) && isTypedLiteral(clause)) {
            OWLAnnotation value = typedLiteral(clause);
            return fac.getOWLAnnotationAssertionAxiom(
                    value.getProperty(), subject, value.getValue(), value.annotationsAsList());
        }
        return super.trGenericClause(subject, tag, clause);
    }

    @Override
    protected void addPropertyValueHeaders(Collection<Clause> clauses) {
        for (Clause clause : clauses) {
            if (isTypedLiteral(clause)) {
                apply(new AddOntologyAnnotation(getOwlOntology(), typedLiteral(clause)));
            } else {
                super.addPropertyValueHeaders(List.of(clause));
            }
        }
    }

    /** The OWL API refuses datatypes such as xsd:date, and takes any text without a datatype for an id. */
    private static boolean isTypedLiteral(Clause clause) {
        return clause.getValues().size() == VALUES_OF_TYPED_LITERAL
                || clause.getValue2(String.class).contains(" ");
    }

    private OWLAnnotation typedLiteral(Clause clause) {
        String datatype = clause.getValues().stream()
                .skip(2)
                .findFirst()
                .map(Object::toString)
                .orElse("xsd:string");
        return fac.getOWLAnnotation(
                trAnnotationProp(clause.getValue(String.class)),
                fac.getOWLLiteral(clause.getValue2(String.class), fac.getOWLDatatype(oboIdToIRI(datatype))),
                trAnnotations(clause));
    }
}

package akin.api;

import akin.taxonomy.InformationContent;
import java.util.List;

/** One unchanging view of some ontologies. It gives the same index each time that it is asked the same question. */
public interface Source {
    TermIndex terms(Relations relations);

    NameIndex names(Relations relations);

    /** The user's own information content, from a property of the terms. It is numbered as they are. */
    InformationContent givenIc(Relations relations, String property);

    /** The annotated entities, whose terms are numbered as those of the same relations. */
    EntityIndex entities(Relations relations, Corpus corpus);

    /** What the prefix of a CURIE stands for. Files may disagree. */
    List<String> namespaces(String prefix);
}

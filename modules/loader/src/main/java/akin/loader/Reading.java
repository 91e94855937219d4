package akin.loader;

import akin.api.Corpus;
import akin.api.IcModel;
import akin.api.Options;

/**
 * How files are read.
 *
 * @param reason whether to add the links that ELK infers
 * @param lean whether an OBO file's prose may be passed over: definitions, synonyms, comments, cross-references, subsets
 *     and credits. No term or set measure reads it, and it is most of the file
 */
public record Reading(boolean reason, boolean lean) {
    /** All that the files state, and no more. */
    public static final Reading WHOLE = new Reading(false, false);

    /** For scoring terms or sets alone. A property of the user's own choice could be any, so that needs the whole. */
    public static Reading forScoring(Options options, boolean reason) {
        return new Reading(
                reason,
                !(options.ic() instanceof IcModel.Given)
                        && options.corpus().via().equals(Corpus.ANNOTATION)
                        && options.relations().properties().isEmpty());
    }
}

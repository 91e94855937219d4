package akin.records;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records that are searched again and again. Any number of threads may share them. */
public final class RecordList {
    private record Sketched(Parameters parameters, Sketches sketches) {}

    private final List<Vertex> records;
    private volatile @Nullable Sketched last;

    public RecordList(List<Vertex> records) {
        this.records = List.copyOf(records);
    }

    public List<Vertex> records() {
        return records;
    }

    /** For exact matches. Those of the parameters last asked for are kept. */
    Sketches sketches(Parameters parameters) {
        Sketched known = last;
        if (known == null || !known.parameters().equals(parameters)) {
            known = new Sketched(parameters, new Sketches(parameters, PartialMatch.NONE, records));
            last = known;
        }
        return known.sketches();
    }
}

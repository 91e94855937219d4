package akin.records;

/** Hashes of content, the same on every run. They put edges and arguments in an order, and never prove equality. */
final class Fingerprints {
    private Fingerprints() {}

    static long of(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = add(hash, text.charAt(i));
        }
        return hash;
    }

    static long add(long hash, long value) {
        long mixed = (hash + 1) * 0x9E3779B97F4A7C15L + value;
        return (mixed ^ (mixed >>> 31)) * 0xBF58476D1CE4E5B9L;
    }
}

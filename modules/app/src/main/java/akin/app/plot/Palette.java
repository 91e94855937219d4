package akin.app.plot;

/** The colours of a box. Blue is the first of a pair, orange the second and teal what joins them, as on the web page. */
enum Palette {
    FIRST("#2563c9", "#2563c9"),
    SECOND("#b5560a", "#b5560a"),
    JOINT("#0f766e", "#0f766e"),
    OF_FIRST("#2563c9", "#e5eefc"),
    OF_SECOND("#b5560a", "#fdeedd"),
    IN_PART("#0f766e", "#e2f3f0"),
    OF_BOTH("#828d9c", "#f4f6f8");

    static final String PAPER = "#ffffff";
    static final String TEXT = "#1a2330";
    static final String MUTED = "#586474";
    static final String RULE = "#dde2e8";

    final String ink;
    final String wash;

    Palette(String ink, String wash) {
        this.ink = ink;
        this.wash = wash;
    }

    /** What can be read on the wash. */
    String on(String usual) {
        return wash.equals(ink) ? PAPER : usual;
    }
}

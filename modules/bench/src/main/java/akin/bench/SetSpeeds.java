package akin.bench;

import akin.api.EntityIndex;
import akin.api.SetSimilarity;
import akin.taxonomy.TermSet;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;
import slib.utils.ex.SLIB_Exception;

/** Times set comparison and search beside SML, and the matrix of all entities through the command line. */
record SetSpeeds(Timing timing, PrintStream out) {
    private static final int CHECKED_SETS = 200;

    void print() throws IOException, InterruptedException, RunnerException, SLIB_Exception {
        Workspace workspace = timing.workspace();
        workspace.prepare();
        SetSimilarity akin = SetsBenchmark.akin(workspace, "resnik");
        checkAgreement(akin, new Sml(workspace.smlOntology(), "resnik"));
        EntityIndex entities = akin.resolver().entities();
        out.printf(
                Locale.ROOT,
                "%,d annotated entities, %,d annotations. Java %s, %d cores.%n%n",
                entities.annotatedCount(),
                entities.annotationCount(),
                Runtime.version().feature(),
                Runtime.getRuntime().availableProcessors());
        out.println("| Work | Akin | SML | Akin is faster by | Target |\n|---|---|---|---|---|");
        printBeside("`bma`, 10 by 10 terms", "compare", "40×");
        printBeside("Search, 10 terms against every entity", "search", "400×");
        double matrix = timing.once()
                .akin(
                        "",
                        "matrix",
                        "--entities",
                        "--min",
                        "0.9",
                        "--store",
                        workspace.store().toString());
        double pairs = entities.annotatedCount() * (entities.annotatedCount() - 1) / 2e6;
        out.printf(
                Locale.ROOT,
                "| `akin matrix --entities --min 0.9`, all %.1f million pairs | %.3g s | | | |%n",
                pairs,
                matrix);
    }

    /** A ratio means nothing unless both do the same sum. */
    private void checkAgreement(SetSimilarity akin, Sml sml) throws IOException, SLIB_Exception {
        List<TermSet> sets = SetsBenchmark.draw(timing.workspace(), CHECKED_SETS);
        for (int i = 1; i < sets.size(); i++) {
            TermSet x = sets.get(i - 1);
            TermSet y = sets.get(i);
            if (!(Math.abs(akin.score(x, y) - sml.score(sml.terms(x), sml.terms(y))) < 1e-12)) {
                throw new IllegalStateException("Akin and SML disagree on " + x + " and " + y);
            }
        }
    }

    private void printBeside(String work, String method, String target) throws RunnerException {
        double akin = timing.method(SetsBenchmark.ByAkin.class, method, "measure", "lin");
        double sml = timing.method(SetsBenchmark.BySml.class, method, "measure", "lin");
        out.printf(
                Locale.ROOT,
                "| %s | %.3g ms | %.4g ms | %.0f× | %s |%n",
                work,
                1e3 * akin,
                1e3 * sml,
                sml / akin,
                target);
    }
}

/** Pictures of results as SVG, for {@code --plot}. They use no style sheet or script, so any program can show them. */
@NullMarked
package akin.app.plot;

import org.jspecify.annotations.NullMarked;

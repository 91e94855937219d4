/** The command line. A command parses its arguments, calls the API or the loader, and prints. */
@NullMarked
package akin.app;

import org.jspecify.annotations.NullMarked;

/** The commands of {@code kerf}: their arguments, help and exit codes. */
@NullMarked
package io.kerf.cli;

import org.jspecify.annotations.NullMarked;

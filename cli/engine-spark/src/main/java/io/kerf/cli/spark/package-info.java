/** Embedded Spark for {@code kerf sql}. */
@NullMarked
package io.kerf.cli.spark;

import org.jspecify.annotations.NullMarked;

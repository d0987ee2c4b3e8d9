/** Embedded Hive for {@code kerf sql --engine hive}. */
@NullMarked
package io.kerf.cli.hive;

import org.jspecify.annotations.NullMarked;

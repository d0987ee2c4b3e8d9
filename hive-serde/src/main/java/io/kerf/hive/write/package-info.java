/** Hands Hive's rows to Kerf's writers. */
@NullMarked
package io.kerf.hive.write;

import org.jspecify.annotations.NullMarked;

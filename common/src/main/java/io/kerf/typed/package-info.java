/**
 * Files with several types of record: tells each record's type, keeps the wanted ones, joins them to their parents, and
 * checks them against the trailer. To the reader all this is one more {@link io.kerf.cut.Cutter}.
 */
@NullMarked
package io.kerf.typed;

import org.jspecify.annotations.NullMarked;

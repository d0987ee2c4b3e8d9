/** Runs scripts and the prompt on an engine, which a module of its own supplies. */
@NullMarked
package io.kerf.cli.sql;

import org.jspecify.annotations.NullMarked;

/**
 * Hive in the caller's JVM. That JVM takes the options in {@code embedded-hive/jvm.args}, and the classpath that the
 * build writes to {@code embedded-hive/target/classpath.txt}. Kerf is installed if its Hive jar is on that classpath.
 */
@NullMarked
package io.kerf.embedded;

import org.jspecify.annotations.NullMarked;

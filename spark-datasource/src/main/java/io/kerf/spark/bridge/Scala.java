package io.kerf.spark.bridge;

import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.catalyst.util.CaseInsensitiveMap;
import org.jspecify.annotations.Nullable;
import scala.collection.Iterable;
import scala.collection.Iterator;
import scala.collection.immutable.Nil$;

/** Scala's collections, and Spark's methods that use them, in ways that link under both 2.12 and 2.13. */
public final class Scala {
    private Scala() {}

    public static <T> List<T> toList(Iterable<T> items) {
        List<T> list = new ArrayList<>();
        for (Iterator<T> each = items.iterator(); each.hasNext(); ) {
            list.add(each.next());
        }
        return list;
    }

    /** A Scala list, which is a {@code Seq} under either version. */
    @SuppressWarnings("unchecked")
    public static <T> scala.collection.immutable.List<T> toSeq(List<? extends T> items) {
        var list = (scala.collection.immutable.List<T>) (Object) Nil$.MODULE$;
        for (int i = items.size() - 1; i >= 0; i--) {
            list = list.$colon$colon(items.get(i));
        }
        return list;
    }

    /** The keys are as the user spelt them. */
    public static Map<String, String> toMap(scala.collection.immutable.Map<String, String> options) {
        Map<String, String> map = new LinkedHashMap<>();
        toList(options instanceof CaseInsensitiveMap<String> folded ? folded.originalMap() : options)
                .forEach(pair -> map.put(pair._1(), pair._2()));
        return map;
    }

    /** Calls a method that returns a {@code Seq}. */
    @SuppressWarnings("unchecked")
    public static <T> List<T> callForList(Object target, String name, Object... arguments) {
        return toList((Iterable<T>) call(target, name, arguments));
    }

    /**
     * Calls a method whose signature has a {@code Seq}, which is another class in each version of Scala. Arguments past
     * the method's last parameter are left out, as they are those that a later Spark added.
     */
    @SuppressWarnings("NullAway") // Only a setter gives null, and its caller does not look.
    public static Object call(Object target, String name, Object... arguments) {
        Method method = find(target.getClass().getMethods(), name, arguments);
        try {
            return method.invoke(target, Arrays.copyOf(arguments, method.getParameterCount()));
        } catch (ReflectiveOperationException e) {
            throw Scala.<RuntimeException>rethrow(e instanceof InvocationTargetException ? e.getCause() : e);
        }
    }

    /** Calls a constructor whose signature has a {@code Seq}. */
    public static <T> T construct(Class<T> type, Object... arguments) {
        try {
            return type.cast(
                    find(type.getConstructors(), type.getName(), arguments).newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static <T extends Executable> T find(T[] candidates, String name, Object[] arguments) {
        return Arrays.stream(candidates)
                .filter(each -> each.getName().equals(name) && accepts(each, arguments))
                .findFirst()
                .orElseThrow(() -> new UnsupportedOperationException(
                        "Kerf does not support this version of Spark: its " + name + " has changed."));
    }

    private static boolean accepts(Executable method, Object[] arguments) {
        Class<?>[] types = method.getParameterTypes();
        for (int i = 0; i < types.length; i++) {
            if (i >= arguments.length || !(types[i].isPrimitive() || types[i].isInstance(arguments[i]))) {
                return false;
            }
        }
        return true;
    }

    /** Scala has no checked exceptions, and Spark looks for some, such as FileNotFoundException, unwrapped. */
    @SuppressWarnings({"unchecked", "NullAway"})
    public static <E extends Throwable> RuntimeException rethrow(@Nullable Throwable failure) throws E {
        throw (E) failure;
    }
}

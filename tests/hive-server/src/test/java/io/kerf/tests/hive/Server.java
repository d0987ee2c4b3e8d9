package io.kerf.tests.hive;

import io.kerf.embedded.HiveSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.service.server.HiveServer2;
import org.apache.tez.common.TezClassLoader;

/** A HiveServer2 on loopback, which lives until its standard input ends. */
final class Server {
    private Server() {}

    /** Takes a scratch folder, a port, and the jar that sessions will add. */
    static void main(String[] args) throws IOException {
        Map<String, String> settings = HiveSettings.under(Path.of(args[0]));
        settings.put("hive.server2.thrift.bind.host", "127.0.0.1");
        settings.put("hive.server2.thrift.port", args[1]);
        settings.put("hive.server2.webui.port", "-1");
        settings.put("hive.server2.enable.doAs", "false");
        settings.put("hive.server2.logging.operation.log.location", args[0] + "/operations");
        settings.forEach(System::setProperty);
        HiveConf conf = new HiveConf();
        settings.forEach(conf::set);
        // A cluster hands an added jar to its containers. Local Tez has only this one loader instead.
        TezClassLoader.getInstance().addURL(Path.of(args[2]).toUri().toURL());

        Thread.currentThread().setUncaughtExceptionHandler((_, failure) -> {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        HiveServer2 server = new HiveServer2();
        server.init(conf);
        server.start();
        System.in.transferTo(OutputStream.nullOutputStream());
        Runtime.getRuntime().halt(0);
    }
}

"""The script that starts a JavaScript program with the judge's 64 MiB stack and its /dev/stdin.

Windows has neither. Only a worker thread's stack can be sized on every system, so the program runs
in one, and is given the real standard streams, which a worker lacks.
"""

NODE_LAUNCHER = b"""
const fs = require("fs"), { Worker, isMainThread } = require("worker_threads");
if (isMainThread) {
  new Worker(__filename, { argv: process.argv.slice(2), resourceLimits: { stackSizeMb: 65 } })
    .on("exit", (status) => { process.exitCode = status; })
    .on("error", (error) => { console.error(error); });
} else {
  for (const name of ["readFileSync", "readFile", "createReadStream"]) {
    const read = fs[name];
    fs[name] = (path, ...rest) => read(path === "/dev/stdin" ? "dev/stdin" : path, ...rest);
  }
  for (const [fd, stream] of [[1, process.stdout], [2, process.stderr]]) {
    stream.fd = fd;
    stream._writev = (parts, done) => {
      for (const { chunk, encoding } of parts) fs.writeSync(fd, Buffer.from(chunk, encoding));
      done();
    };
  }
  const stdin = fs.createReadStream(null, { fd: 0, autoClose: false });
  Object.defineProperty(process, "stdin", { value: stdin });
  process.argv.splice(1, 2, require("path").resolve(process.argv[2]));
  require("module").runMain();
}
"""

# Starts the JVM. Both launchers source this, having set $lib, $jar, $samples and $cache.

lacks_java() {
  echo "ibscope: Java 25 or later is needed; install it, or set JAVA_HOME" >&2
  exit 2
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || lacks_java

# Under the C locale, or one that is not installed, Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX | *[Uu][Tt][Ff]*) export LC_ALL=C.UTF-8 ;; esac

# A start-up cache more than halves the time of a short run. It fits one jar and one JVM, so it is remade when either changes.
aot=$cache/ibscope.aot
made_by=
[ ! -f "$aot.java" ] || read -r made_by <"$aot.java" || true
if [ "$made_by" != "$java $jar" ] || [ "$jar" -nt "$aot.java" ] || [ "$java" -nt "$aot.java" ]; then
  version=$("$java" -version 2>&1 </dev/null | sed -n 's/.* version "\([0-9]*\).*/\1/p')
  [ -z "$version" ] || [ "$version" -ge 25 ] || lacks_java
  (
    mkdir -p "$cache" && : >"$aot.$$.seen" || exit
    set -- "@$lib/jvm.options" -XX:TieredStopAtLevel=1 "-XX:AOTConfiguration=$aot.$$.seen" -cp "$jar"
    "$java" "$@" -XX:AOTMode=record org.ibscope.cli.Training "$samples" &&
      "$java" "$@" -XX:AOTMode=create "-XX:AOTCache=$aot.$$" &&
      mv -f "$aot.$$" "$aot"
    rm -f "$aot.$$.seen" "$aot.$$"
    echo "$java $jar" >"$aot.java"
  ) >/dev/null 2>&1 </dev/null || true
fi
[ -f "$aot" ] || aot=

terminals=
[ ! -t 1 ] || terminals=1
[ ! -t 2 ] || terminals=${terminals}2

# Within 100 MB of frames, the optimising compiler cannot earn back what its profiling costs. A pipe's size is unknown.
small=
bytes=0
for word; do
  if [ -f "$word" ] && [ -r "$word" ] && [ "${#small}" -lt 4 ]; then
    case $word in *.gz | *.zst | *.lz4) ratio=10 ;; *) ratio=1 ;; esac
    bytes=$((bytes + ratio * $(wc -c <"$word")))
    small=${small}f
  elif [ -e "$word" ] || [ "$word" = - ] || [ "$word" = -i ]; then
    small=
    break
  fi
done
# Otherwise the quick compiler's code is soon replaced, so it should come early and spend no time on inlining.
compilers='-XX:Tier3InvocationThreshold=100 -XX:C1MaxInlineSize=6'
[ -z "$small" ] || [ "$bytes" -ge 100000000 ] || compilers=-XX:TieredStopAtLevel=1

# shellcheck disable=SC2086 # These hold several words.
exec "$java" "@$lib/jvm.options" ${aot:+"-XX:AOTCache=$aot"} $compilers \
  -Dibscope.terminals="$terminals" ${IBSCOPE_JAVA_OPTS:-} -jar "$jar" "$@"

## cat and tee
printf 'a\nb' > f; cat f f; echo; cat -n f - <<< c; cat none f; echo " $?"; mkdir d; cat d
echo x | tee g h; echo y | tee -a g > /dev/null; cat g h
## head and tail
seq 20 > f; head -3 f; head -n 1 f f; tail -2 f; tail -n +19 f; head -n -18 f; head -c 3 f; tail -c 3 f; head -n0 f; tail -n 0 f; head f | wc -l
printf 'a\nb' | tail -1; echo; head none; head -n x f; head -c 100000 /dev/zero | tr '\0' x | wc -c; head -c 1K /dev/urandom | wc -c
## wc
printf 'one two\n三\n' > f; wc f; wc < f; cat f | wc; wc -l f; wc -l < f; wc -w -c f; wc -m < f; wc -l f f; wc none; printf a | wc -l
## grep
printf '%s\n' order-1:paid order-10:Paid 'a+b (c)' '' order-2:new > f
grep order-1 f; grep -i paid f; grep -v order f; grep -c order f; grep -n new f; grep -w order-1 f; grep -x '' f; grep -o '[0-9]\+' f
grep -E 'new|^a' f; grep 'new\|Paid' f; grep 'a+b (c)' f; grep -F '(c)' f; grep -e new -e paid f; grep -m1 order f; grep -oE '[[:digit:]]{2}' f
grep -q new f; echo $?; grep none f; echo $?; grep a none; echo $?; grep new f f; grep -l new f; grep --line-buffered --color=auto -h new f f
grep -oP '\d+:' f; grep -ow '[a-c]' f; grep '\(' f; echo $?; grep 'd$' f; grep '\.' f; grep '[\]' f; grep '*' f
## grep with context
seq 12 > f; grep -A1 -e 2 f; grep -n -B2 5 f; grep -C1 -e 4 -e 6 -e 11 f
## sort
printf '%s\n' 'b 10' 'a 9' 'B 2' 'a 9' 'c -1.5' > f
sort f; sort -r f; sort -u f; sort -k2n f; sort -k2,2nr -k1 f; sort -f f; sort -s -k1,1 f; sort -k 2 f; sort -nu -k2 f
printf '%s\n' t:10:5 t:2:7 t:1:5 | sort -t: -k3,3n -k2,2nr; printf '%s\n' o-10 o-2 o-1 | sort -V; seq 9 11 | sort -rn; printf 'b\na' | sort; sort none
printf '%s\n' xb ya | sort -k1.2
## uniq
printf '%s\n' a a A b c c > f; uniq f; uniq -c f; uniq -d f; uniq -u f; uniq -ic f
## cut
printf 'a:b:c\nplain\n' > f; cut -d: -f2 f; cut -d : -f1,3 f; cut -d: -f2- -s f; cut -c2-3 f; cut -c-2 f; printf 'k\tv\n' | cut -f2; cut -d: -f5 f
cut -d: --complement -f2 --output-delimiter=, f; cut f; cut -f0 f; cut -d ab -f1 f; cut -fx f; cut -f3-1 f
## tr
echo 'Hello  World 42' > f; tr a-z A-Z < f; tr -d 0-9 < f; tr -s ' ' < f; tr -s ' ' '\n' < f; tr '[:upper:]' '[:lower:]' < f; tr -cd '[:alpha:]\n' < f
tr lo x < f; tr ' ' - < f; tr -ds H l < f; tr '\n' , < f; echo; tr; tr a; tr z-a x < f
## sed
printf '%s\n' 'order-1 paid' 'a.b a.b' end > f
sed 's/^/k:/' f; sed 's/a/X/2' f; sed 's/a\.b/[&]/g' f; sed -E 's/([a-z]+)-([0-9])/\2=\1/' f; sed 's/\(e\)\(n\)/\2\1$/' f; sed 's|paid|a/b|;s/END/x\ty/I' f
sed -n 2p f; sed 1d f; sed '$d' f; sed -n '/a.b/,$p' f; sed -n 's/end/E/p' f; sed 2q f; sed '2,3!d' f; sed -e 's/ \+/_/' -e '/^$/d' f; sed -n '$=' f
sed -i 's/end/fin/' f; tail -1 f; printf a | sed 's/$/!/'; echo; echo abc | sed 's/x*/-/g'; echo a/b | sed 's/\//\&/'; echo a/b | sed 's/[/]/-/'
sed 's/a/b' f; sed 's/a/b/z' f; sed k f; sed p none; echo $?
## seq
seq 3; seq 2 3; seq 1 2 6; seq 3 -1 2; seq 0; seq -s, 3; seq -w 9 10; seq -f 'order-%g' 2; seq -f 'k%03g' 1; seq 0 0.1 0.3; seq -1 0; seq -f %.0f 1000000 1000000
seq 999999 1000000; seq; seq a; seq 1 0 2; seq -f %d 1
## date
date -d @1767225600; date -u -d '2026-03-04 05:06:07' '+%Y-%m-%dT%H:%M:%S.%3N %s %a %b %e %-d %j %z %% %F %T'; date -d @0 -Iseconds; date -d 2026-01-02T03:04:05Z +%s%3N
a=$(date -d '5 minutes ago' +%s); b=$(date +%s); echo $(((b - a + 30) / 60)); date -d nonsense
## sleep
sleep 0.01 0.01s; sleep; sleep x; echo $?
## files
mkdir d d; mkdir x/y; touch d/a d/b; ls d; ls -a d; ls none; echo $?; echo 1 > f; ls f d; cp f g; mv g d; cat d/g; cp none z; rm d; rm none; rm -f none; rm -r d; ls; touch x/y
basename /a/b.txt .txt; dirname /a/b c /; rm
## xargs
seq 3 | xargs; seq 3 | xargs -n2 echo n; printf 'a b\nc\n' | xargs -I{} echo '[{}]'; echo "'a b' c" | xargs printf '%s\n'; : | xargs -r echo no; echo a | xargs false; echo $?
## base64
echo hello | base64; echo aGVsbG8K | base64 -d; seq 40 | base64; seq 40 | base64 -w0 | wc -c; echo '!' | base64 -d

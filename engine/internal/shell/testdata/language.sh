## words and quotes
x='a  b'; echo $x "$x" '$x' \$x "\"" $'a\tb' a\ b "" ''
echo {1..3} {a,b}{1,2} {01..10..3} {c..a} x{}y {"a":1}
echo "${x:-d}" "${u:-d}" "${u-}" "${x:+s}" ${#x} "${x/a/z}" "${x// /_}" "${x%b}" "${x#a}" "${x:1:2}" "${x^^}"
: "${v:=set}"; echo $v
echo "こんにちは 안녕" | wc -m
## arithmetic
echo $((1 + 2 * 3)) $((7 / 2)) $((-7 % 3)) $((2 ** 10)) $((1 << 4)) $((0x10)) $((5 > 3 ? 1 : 0))
i=1; ((i++)); let i+=5 j=2; echo $i $j; ((0)); echo $?; ((i > 1)) && echo big
declare -i n=2+3; n+=4; echo $n
for ((k = 0; k < 3; k++)); do echo k$k; done
## division by zero skips the rest of the line
{ echo $((1 / 0)); echo same; } 2>/dev/null
echo next $?
## loops
for i in a b c; do [ $i = b ] && continue; echo $i; done
i=0; while [ $i -lt 3 ]; do i=$((i + 1)); echo $i; done
until ((i == 0)); do ((i--)); done; echo $i $?
for a in 1 2; do for b in x y; do echo $a$b; continue 2; done; done
for a in 1 2; do while :; do break 2; done; echo no; done; echo out
set -- p "q r"; for w; do echo "$w"; done
false; for i in; do :; done; echo $?
break
## conditions
if false; then echo a; elif true; then echo b; else echo c; fi
if false; then :; fi; echo $?
true && echo and || echo or; false && echo and || echo or; ! true; echo $?; ! false | false; echo $?
for w in order-1 paid x.txt ""; do case $w in order-*) echo o;; paid | shipped) echo p;; *.txt) echo t;& zz) echo through;; *) echo other;; esac; done
## test
t() { "$@"; echo -n "$? "; }
touch empty; echo x > full; mkdir d
t [ ]; t [ a ]; t [ -n ]; t [ -z "" ]; t [ a = a ]; t [ a != a ]; t [ 10 -gt 9 ]; t [ ! 1 -eq 1 ]; t [ ! a ]; t [ ! ]
t [ -f full ]; t [ -f d ]; t [ -d d ]; t [ -s empty ]; t [ -e none ]; t test a -a ""; t test a -o ""; t [ \( a = a \) -a 1 -le 2 ]; t [ = = = ]
t [ a -eq 1 ]; t [ a b ]; t [ a b c ]; t [ a = b c ]; t [ a; t [ -eq 1 ]; t [ 1 -eq ]; t test; echo
## double brackets
x=order-12
[[ $x == order-* && -n $x ]]; echo $?; [[ $x == "order-*" ]]; echo $?; [[ ! $x != *2 || a > b ]]; echo $?
[[ $x =~ ^([a-z]+)-([0-9]+)$ ]] && echo "${BASH_REMATCH[1]} ${BASH_REMATCH[2]}"
[[ axb =~ a"."b ]]; echo $?; [[ 1+1 -eq 2 ]]; echo $?; [[ -v x && ! -v y ]]; echo $?; [[ -z $y ]]; echo $?
## functions
f() { local x=inner y; y=1; g; echo "$# $1 $x"; return 3; echo no; }
g() { echo "g sees $x"; x=changed; }
x=outer; f a b; echo "$? $x [$y]"
function fact { (($1 <= 1)) && echo 1 || echo $(($1 * $(fact $(($1 - 1))))); }; fact 5
h() { shift; echo "$*"; printf '[%s]' "$@"; echo; } > out; h 1 "2 3" 4; cat out
k() { local x=$x; echo $x; for i in 1 2; do return 4; done; }; k; echo $?
unset -f g; g
local z; return
## arrays
a=(x "y z"); a+=(w); a[5]=f; echo "${#a[@]} ${a[1]} ${a[-1]} ${!a[@]}"; for e in "${a[@]}"; do echo "$e"; done
(a[0]=sub); unset 'a[1]'; echo "${a[*]}"; a[0]+=x; echo $a
declare -A m=([one]=1); i=2; m[order-$i]=2; m["k v"]=3; ((m[one]++)); echo "${m[one]} ${m[order-2]} ${m["k v"]} ${#m[@]}"
mapfile -t lines < <(seq 3); echo "${lines[@]:1}"
## variables reach programs only when exported
a=1; export b=2; c=3 bash -c 'echo "[$a] [$b] [$c]"'; echo "[$c]"; env d=4 sh -c 'echo $d'
bash -c 'echo $0 $1 $#' name one two; echo 'echo from stdin; exit 4' | bash; echo $?
readonly r=1; r=2
echo $r $?; unset r; export "1x=2"
## aliases
alias say='echo said' count='seq 3 | wc' echo='echo e'
say it > f; cat f; count -l; \echo plain
alias say; unalias echo say
echo gone; alias none
## substitutions
x=$(echo a; echo; echo); echo "[$x]" `echo b` "$(echo "$(echo nested)")"
x=$(exit 3); echo $?; echo hi > f; echo $(<f); x=1; echo $? $(false)
cat <(echo one) <(echo two); while read -r l; do echo "got $l"; done < <(seq 2)
(cd /tmp; x=sub; exit 2); echo $? $x; { x=block; }; echo $x
eval 'y=$x; echo $y'; echo 'echo sourced $1; return 5; echo no' > s.sh; . ./s.sh arg; echo $?
## script files
printf '#!/bin/bash\necho "$0 $1"\nnope\n' > s.sh; chmod +x s.sh; ./s.sh a; bash s.sh b; echo $?; bash none.sh; echo $?; ./none; echo $?
## redirections
echo a > f; echo b >> f; cat < f; echo e >&2; { echo o; echo e >&2; } > f 2>&1; cat f; ls none 2>/dev/null; echo $?
{ echo e >&2; } 2>&1 > /dev/null | cat; ls none |& wc -l; ls none &> f; wc -l < f; > f; wc -c f
exec 3> g; echo three >&3; exec 3>&-; cat g; echo x > /dev/stderr
cat < none; echo $?; echo a > no/dir; echo $?; echo a > $unset; echo a >&7; mkdir d; echo a > d
## here-documents
x=v
cat <<EOF
$x \$x $(echo c) "q" 'q' \" \\ a\
b
EOF
cat <<'EOF' | tr a-z A-Z
$x \$x \\ a\
EOF
cat <<-EOF; cat <<\E
	tab $x
		two
	EOF
$x
E
cat <<< "here $x"; cat <<E
E
## pipelines
false | true; echo $? "${PIPESTATUS[@]}"; set -o pipefail; false | true; echo $?; yes | head -1; echo "${PIPESTATUS[@]}"
x=1; echo 2 | read x; echo $x; seq 100000 | cat | tail -1; while echo y; do :; done | head -1
## set -e
set -e; false || echo handled; if false; then :; fi; ! true; false && true; f() { false; echo in f; }; f && echo ok
x=$(false; echo goes on); echo $x; (false; echo no) || echo sub; set +e; false; set -e
(false; echo no); echo no
## set -u
set -euo pipefail; echo "${x:-d}" "$@"; echo $x; echo no
## required parameter
echo "${x:?is needed}"; echo no
## set -x
set -x; a="b c"; echo "$a" d
## read
echo 'a b  c d' | { read x y z; echo "$x|$y|$z"; }; IFS=: read -r k v <<< 'key:a:b\c'; echo "$k $v"; read <<< '  a\ b '; echo "[$REPLY]"
printf 'one\ntwo' | while read l; do echo "$l"; done; read -a w <<< 'p q'; echo ${w[1]}; read x < /dev/null; echo $? "[$x]"
seq 3 | { read first; cat; }; read -d , x <<< 'a,b'; echo $x; read -n 2 x <<< abc; echo $x
## echo
echo -n a; echo -e 'b\tc\n\x41\0101\u00e9\q\1'; echo -E 'a\n'; echo -ne 'a\cb'; echo -- -n; echo -x; echo
## printf
printf '%s-%s\n' a b c; printf '%5s|%-5s|%.2s|%c|%%\n' a b cde fg; printf '%d %03d %+d %x %o %5.3d %-4d|%05d\n' 1 2 3 255 8 7 5 -42
printf '%.2f %8.3f %e %g %g\n' 3.14159 2 1234.5 0.5 1000000; printf '%b %q\n' 'a\tb' 'a b'; printf '%*d|\n' 4 1; printf 'x%.0s' 1 2 3; printf '\n'
printf -v x '%02d' 5; echo $x; printf '%d\n' "'A" 0x1f; printf '\101\x42\"\n'; printf -- '-%s\n' a; printf '%s\n'
printf '%d\n' 12abc; echo $?; printf '%z' 2>/dev/null; echo $?; printf '%(%F)T\n' 86400
## folders and patterns
mkdir -p a/b; touch a/x.txt a/y.txt a/.h; echo a/*.txt a/*.none "a/*" */; cd a/b; basename "$PWD"; cd ..; ls; cd - > /dev/null; cd none; cd ../x.txt; echo $?
## unknown command
nope --flag; echo $?
--topic orders
## type
f() { :; }; command -v f echo if; command -v nope; echo $?; type cd; command echo direct; which nope; echo $?
## exit
trap 'echo bye $?' EXIT; (exit 300); echo $?; exit 7; echo no
## traps
trap 'echo failed $?' ERR; false; trap - ERR; false
trap 'echo caught' TERM; kill $$; echo after; trap
(trap 'echo cleaning; exit 9' TERM; while :; do sleep 0.05; done) & sleep 0.2; kill $!; wait $!; echo $?
## jobs
{ sleep 0.2; echo late; } & echo early; wait; echo $?
(exit 3) & wait $!; echo $?
sleep 5 & p=$!; sleep 0.1; jobs; kill -0 $p; echo $?; kill $p; wait $p; echo $?; kill -0 $p 2>/dev/null; echo $?
{ sleep 5 & sleep 0.1; kill -9 %1; wait $!; echo $?; } 2>/dev/null
sleep 0.3 & sleep 0.1; kill -STOP $!; sleep 0.4; kill -0 $!; echo $?; kill -s CONT $!; wait $!; echo $?
kill %9; kill abc; kill -NOPE 1; wait 1; echo $?
x=$(sleep 0.3 > /dev/null & echo quick); echo $x; cat & wait -n; echo $?
## timeout
timeout 0.1 sleep 5; echo $?; timeout 5 sleep 0.1; echo $?; timeout 5 false; echo $?; timeout --preserve-status -s INT 0.1 sleep 5; echo $?
timeout 0.2 bash -c 'echo a; sleep 5 | cat; echo no'; echo $?; timeout x true; echo $?
timeout 5 sleep 5 & sleep 0.1; kill $!; wait $!; echo $?
## a syntax error stops the script there
echo before
echo a; fi
echo after
## a redirection with no file
echo <name>
## a pipe with nothing before it
| cat
## an open quote
echo ok
echo "open
## an open loop
for i in 1; do
echo $i

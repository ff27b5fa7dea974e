#!/bin/sh
# Builds the course with one generator, into .work/NAME/built, by that generator's recipe.
# Usage: build.sh NAME TARBALL
set -eu

name=$1
hosts=$(cd "$(dirname "$0")" && pwd)
work=$hosts/.work/$name
if [ ! -d "$hosts/sites/$name" ]; then
	echo "There is no host $name. The hosts are chromium, firefox, webkit and: $(cd "$hosts/sites" && echo *)" >&2
	exit 1
fi
# The other generators are installed here, at pinned versions.
case $name in
hugo) advice='apt-get install hugo' ;;
jekyll) advice='apt-get install jekyll jekyll-theme-minima, and ruby-NAME for each plugin in its _config.yml' ;;
mdbook) advice='cargo install mdbook, or conda-forge' ;;
*) advice= ;;
esac
if [ -n "$advice" ] && ! command -v "$name" >/dev/null; then
	echo "$name is not on PATH. Install it ($advice), or leave it out of HOSTS." >&2
	exit 1
fi

# Only the installed generator outlives a run.
mkdir -p "$work"
find "$work" -mindepth 1 -maxdepth 1 ! -name node_modules ! -name .venv -exec rm -rf {} +
cp -R "$hosts/sites/$name/." "$work"
cp "$2" "$work/kafka-playground.tgz"
cd "$work"

if [ -f package-lock.json ] && ! cmp -s package-lock.json node_modules/.installed; then
	npm ci --no-audit --no-fund
	cp package-lock.json node_modules/.installed
fi
if [ -f requirements.txt ] && ! cmp -s requirements.txt .venv/installed; then
	python3 -m venv --clear .venv
	.venv/bin/pip install --quiet --requirement requirements.txt
	cp requirements.txt .venv/installed
fi

# Gives the exercise's fence options, for which each generator has its own words.
decorate() { sed "/^## Your turn/,\$ s/^\`\`\`bash/& $1/" "$hosts/course/keys.md" >docs/keys.md; }

mkdir -p docs
cp "$hosts"/course/*.md docs
case $name in
mkdocs) decorate 'title="Grow" linenums="1"' ;;
docusaurus) decorate 'title="Grow" showLineNumbers' ;;
hugo) mv docs/index.md docs/_index.md && cp layouts/_default/single.html layouts/index.html ;;
sphinx) cat toctree.md >>docs/index.md ;;
mdbook) mv docs/*.md src ;;
starlight)
	decorate 'title="Grow"'
	mkdir -p src/content/docs
	for page in docs/*.md; do
		awk 'NR == 1 { $0 = "---\ntitle: " substr($0, 3) "\n---" } 1' "$page" >"src/content/$page"
	done
	;;
reveal)
	# A slide has room for a small heading and a widget.
	for page in docs/*.md; do
		awk '/^```/ { fenced = !fenced; print; next } fenced; !fenced && sub(/^#+ /, "") { print (NR > 1 ? "\n---\n\n" : "") "### " $0 }' \
			"$hosts/course/${page#docs/}" >"$page"
	done
	;;
esac

# Docusaurus would otherwise ask a registry for news of a later version, and Astro would report its use.
NO_UPDATE_NOTIFIER=1 ASTRO_TELEMETRY_DISABLED=1 PATH=$work/.venv/bin:$PATH sh -e recipe.sh

#!/bin/sh
# Builds the course with one generator, into .work/NAME/built, by that generator's recipe.
# Usage: build.sh NAME TARBALL
set -eu

name=$1
hosts=$(cd "$(dirname "$0")" && pwd)
work=$hosts/.work/$name
if [ ! -d "$hosts/sites/$name" ]; then
	echo "There is no host $name. The hosts are firefox and: $(cd "$hosts/sites" && echo *)" >&2
	exit 1
fi
if [ "$name" = hugo ] && ! command -v hugo >/dev/null; then
	echo "Hugo is not on PATH. Install it (apt-get install hugo, brew install hugo, conda-forge), or leave it out of HOSTS." >&2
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
esac

# Docusaurus would otherwise ask a registry for news of a later version.
NO_UPDATE_NOTIFIER=1 PATH=$work/.venv/bin:$PATH sh -e recipe.sh

# Needs Node 20, Python 3.11, Hugo, Jekyll, mdBook, Chromium, Firefox and WebKitGTK.
.PHONY: test-hosts

HOST_BROWSERS := chromium firefox webkit
HOSTS ?= mkdocs docusaurus vitepress sphinx hugo jekyll mdbook starlight reveal $(HOST_BROWSERS)

# Builds a small course with each real generator and drives its widgets; then walks the site in each browser.
test-hosts: chrome package e2e/hosts/node_modules/.package-lock.json
	go run ./cmd/kplay check e2e/hosts/course
	for host in $(filter-out $(HOST_BROWSERS),$(HOSTS)); do e2e/hosts/build.sh $$host packages/kafka-playground.tgz || exit; done
	CHROME=$$(e2e/chrome/find) HOSTS='$(HOSTS)' node --test-reporter=spec e2e/hosts/hosts.test.js

e2e/hosts/node_modules/.package-lock.json: e2e/hosts/package-lock.json
	cd e2e/hosts && npm ci --no-audit --no-fund

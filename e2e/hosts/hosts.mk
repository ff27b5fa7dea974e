# Needs Node 20, Python 3.11, Hugo, Chromium and Firefox. See docs/embedding.md.
.PHONY: test-hosts

HOSTS ?= mkdocs docusaurus vitepress sphinx hugo firefox

# Builds a small course with each real generator and drives its widgets; then walks the lab in Firefox.
test-hosts: chrome package e2e/hosts/node_modules/.package-lock.json
	go run ./cmd/kplay check e2e/hosts/course
	for host in $(filter-out firefox,$(HOSTS)); do e2e/hosts/build.sh $$host packages/kafka-playground.tgz || exit; done
	CHROME=$$(e2e/chrome/find) HOSTS='$(HOSTS)' node --test-reporter=spec e2e/hosts/hosts.test.js

e2e/hosts/node_modules/.package-lock.json: e2e/hosts/package-lock.json
	cd e2e/hosts && npm ci --no-audit --no-fund

# Needs Node 20, Python 3.11, Hugo, Chromium and Firefox. See docs/embedding.md.
.PHONY: test-hosts

HOSTS ?= mkdocs docusaurus vitepress sphinx hugo firefox

# Builds a small course with each real generator and drives its widgets; then walks the lab in Firefox.
test-hosts: chrome package hosts/node_modules/.package-lock.json
	go run ./cmd/kplay check hosts/course
	for host in $(filter-out firefox,$(HOSTS)); do hosts/build.sh $$host packages/kafka-playground.tgz || exit; done
	CHROME=$$(site/chrome/find) HOSTS='$(HOSTS)' node --test-reporter=spec hosts/hosts.test.js

hosts/node_modules/.package-lock.json: hosts/package-lock.json
	cd hosts && npm ci --no-audit --no-fund

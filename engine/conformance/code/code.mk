# Needs Java 17, Maven, kcat, Python 3, Node and a C++ compiler. See docs/conformance.md.
.PHONY: conformance-code

# Runs the code panel's programs against real Kafka. ONLY is a regular expression for names such as python/commit-after.
conformance-code:
	go run ./engine/conformance/code $(if $(RUNNING),-running) -only '$(value ONLY)'

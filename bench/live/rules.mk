# Goals with a real model. To try another, set LIVE_MODEL to an Ollama Modelfile, or to nothing with AI_PROVIDER and AI_MODEL set.
LIVE_HOME ?= $(HOME)/.cache/sayso-live
LIVE_MODEL ?= $(LIVE_HOME)/Modelfile

.PHONY: test-live
test-live: build $(LIVE_MODEL) $(if $(LIVE_MODEL),$(LIVE_HOME)/ollama)
	go run ./bench/live -sayso $(SAYSO) -shared $(SHARED) -server $(LIVE_HOME)/ollama/bin/ollama -modelfile '$(LIVE_MODEL)' $(LIVE_FLAGS)

$(LIVE_HOME)/ollama:
	micromamba create -y -q -p $@ -c conda-forge 'ollama=*=cpu*'

$(LIVE_HOME)/Modelfile: bench/live/Modelfile $(LIVE_HOME)/weights.gguf
	cp $< $@

$(LIVE_HOME)/weights.gguf:
	python3 -m venv $(LIVE_HOME)/python
	$(LIVE_HOME)/python/bin/pip install -q gguf huggingface_hub
	$(LIVE_HOME)/python/bin/python bench/live/to_gguf.py ibm-granite/granite-3.3-2b-instruct $@.part
	mv $@.part $@

.PHONY: bench-plans
bench-plans: build
	go run ./bench/live -sayso $(SAYSO) -replays 7

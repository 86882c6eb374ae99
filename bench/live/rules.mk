# Goals with a real model. To try another, set LIVE_WEIGHTS to a GGUF file, or to nothing with AI_PROVIDER and AI_MODEL set.
LIVE_HOME ?= $(HOME)/.cache/sayso-live
LIVE_WEIGHTS ?= $(LIVE_HOME)/granite-3.3-2b.gguf
LIVE_THREADS ?= 2

.PHONY: test-live
test-live: build $(LIVE_WEIGHTS) $(if $(LIVE_WEIGHTS),$(LIVE_HOME)/llama)
	OMP_NUM_THREADS=$(LIVE_THREADS) MKL_NUM_THREADS=$(LIVE_THREADS) nice -n 19 go run ./bench/live -sayso $(SAYSO) -shared $(SHARED) \
		-server $(LIVE_HOME)/llama/bin/llama-server -weights '$(LIVE_WEIGHTS)' -threads $(LIVE_THREADS) $(LIVE_FLAGS)

$(LIVE_HOME)/llama:
	micromamba create -y -q -p $@ -c conda-forge 'llama.cpp=*=cpu*'

$(LIVE_HOME)/granite-3.3-2b.gguf:
	python3 -m venv $(LIVE_HOME)/python
	$(LIVE_HOME)/python/bin/pip install -q gguf huggingface_hub
	$(LIVE_HOME)/python/bin/python bench/live/to_gguf.py ibm-granite/granite-3.3-2b-instruct $@.part
	mv $@.part $@

.PHONY: bench-plans
bench-plans: build
	go run ./bench/live -sayso $(SAYSO) -replays 7

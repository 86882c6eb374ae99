.PHONY: bench-view

# The page view of `sayso mcp` against Playwright MCP's, on five pages of Gitea.
bench-view: browser
	npm install --prefix bin/view --no-audit --no-fund --no-package-lock @playwright/mcp
	$(FRESH) gitea 8472 "" go run ./bench/view -sayso $(SAYSO) -peer bin/view/node_modules/.bin/playwright-mcp \
		-browser "$$(command -v chromium-headless-shell)" \
		-pages "/explore/repos /alice/handbook /alice/handbook/issues /alice/handbook/issues/1 /user/sign_up"

package main

import "errors"

// addEmbed adds the page that goes into an iframe. Its script has no hash in its name,
// so that a cached page still finds it after a deployment.
func (s site) addEmbed(shared assets) (err error) {
	s["embed.js"], err = shared.scripts.bundle("site/js/embed.js")
	return errors.Join(err, s.addPage("embed.html", shared, "site/pages/embed.html"))
}

// addEmbedding adds the page on which an author writes a widget. Its script translates it.
func (s site) addEmbedding(shared assets) (err error) {
	s["embedding.js"], err = shared.scripts.bundle("site/js/embedding/main.js")
	page := shared.translatedByScript("embed", "embedding.title")
	return errors.Join(err, s.addPage("embedding.html", page, "site/pages/embedding.html", "site/pages/frame.html"))
}

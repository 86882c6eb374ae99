package policy

import (
	"testing"

	"sayso/internal/element"
	"sayso/internal/step"
)

func TestWordsAreRatedInManyLanguages(t *testing.T) {
	for want, labels := range map[Harm][]string{
		Destroys: {"Delete", "Save and delete", "🗑️", "Clear completed", "Supprimer le compte", "LÖSCHEN", "Eliminar", "Usuń",
			"Удалить", "アカウントを削除する", "删除", "삭제하기", "Xóa", "Sil", "حذف", "De\u200blete", "Ｄｅｌｅｔｅ"},
		Withdraws: {"Archive", "Cancel my subscription", "Issue refund", "Désactiver", "Abo kündigen", "Cancelar pedido", "取消订单"},
		Harmless: {"", "Cancel", "Close", "Clear", "Remove filter", "Reset password", "Place order", "Silver", "Deleted items",
			"Banner", "Archived", "Avoid", "Annuler", "取消", "Drop files here", "Carrito del usuario"},
	} {
		for _, label := range labels {
			if got := OfWords(label); got != want {
				t.Errorf("%q: harm %d, want %d", label, got, want)
			}
		}
	}
}

func node(tag, role string, children ...*element.Node) *element.Node {
	return &element.Node{Tag: tag, Role: role, Flags: element.Block, Children: children}
}

func text(words string) *element.Node { return &element.Node{Value: words} }

func button(name string) *element.Node { return node("button", "button", text(name)) }

func with(n *element.Node, attrs element.Attrs) *element.Node {
	n.Attrs = attrs
	return n
}

// last puts the nodes on a page and returns its last control.
func last(nodes ...*element.Node) *element.Node {
	tree := element.NewTree(node("body", "", nodes...))
	tree.URL = "http://app.test/a/b"
	var found *element.Node
	for _, n := range tree.Nodes {
		if isControl(n) {
			found = n
		}
	}
	return found
}

func TestElementsAreRatedByWhatTheyDo(t *testing.T) {
	bulk := &element.Node{Tag: "select", Options: []element.Option{{Text: "Delete selected", Selected: true}}}
	for name, c := range map[string]struct {
		node *element.Node
		want Harm
	}{
		"icon":            {last(node("button", "button", with(node("i", ""), element.Attrs{Class: "icon icon-trash"}))), Destroys},
		"test id":         {last(with(button("Next"), element.Attrs{TestID: "deleteAccount"})), Destroys},
		"address":         {last(with(node("a", "link", text("Next")), element.Attrs{Href: "/users/3/delete"})), Destroys},
		"confirmation":    {last(node("div", "dialog", text("Delete this project?"), button("Cancel"), button("Got it"))), Destroys},
		"declining":       {last(node("div", "dialog", text("Delete this project?"), button("OK"), button("Cancel"))), Harmless},
		"beside Delete":   {last(node("div", "dialog", text("Edit project"), button("Delete"), button("Save"))), Harmless},
		"confirming page": {last(node("p", "", text("Really archive Bob?")), node("form", "", button("Yes, I'm sure"))), Withdraws},
		"bulk action":     {last(node("form", "", bulk, button("Start"))), Destroys},
		"its own action":  {last(text("You can delete it later."), button("Continue shopping")), Harmless},
		"plain":           {last(text("You can delete it later."), button("Create")), Harmless},
	} {
		if got := OfElement(c.node); got.Harm != c.want {
			t.Errorf("%s: %+v, want harm %d", name, got, c.want)
		}
	}
}

func TestARowIsAsDestructiveAsWhatLiesUnderItsCentre(t *testing.T) {
	remove := button("Remove")
	row := node("li", "listitem", text("Milk"), remove)
	row.Box, remove.Box = element.Box{Width: 100, Height: 20}, element.Box{X: 80, Width: 20, Height: 20}
	last(row)
	if OfElement(row).Harm != Harmless {
		t.Error("a row counts as its button at the side")
	}
	remove.Box.X = 40
	if OfElement(row).Harm != Destroys {
		t.Error("the button under the centre was missed")
	}
}

func TestAllowlist(t *testing.T) {
	allow := Allowlist{Origins: []string{"http://app.test:80/start"}, Values: []step.Value{step.Var("email")}}
	for address, want := range map[string]bool{
		"/cart": true, "c?d": true, "HTTP://APP.test/x": true, "https://app.test/": false, "//other.test": false, `/\other.test`: false,
		"///other.test": false, "http://app.test@other.test/": false, "http://app.test:81": false, "file:///etc": false, "/3/delete": false,
	} {
		if err := allow.Command(step.Open{URL: step.Text(address)}, "http://app.test/a"); (err == nil) != want {
			t.Errorf("open %s: %v", address, err)
		}
	}
	for _, refused := range []step.Command{
		step.Fill{Value: step.Var("password")}, step.Fill{Value: step.Text("{{email}}")}, step.Upload{}, step.Accept{},
		step.Press{Keys: []string{"Delete"}, Target: &step.Target{}}, step.Select{Option: &step.Target{Name: step.Text("Admin")}},
	} {
		if allow.Command(refused, "") == nil {
			t.Errorf("%#v was allowed", refused)
		}
	}
	if err := allow.Command(step.Fill{Value: step.Var("email")}, ""); err != nil {
		t.Error(err)
	}
	if allow.Click(last(with(node("a", "link", text("Help")), element.Attrs{Href: "http://other.test"}))) == nil {
		t.Error("a link to another origin was allowed")
	}
	if allow.Click(last(with(node("form", "", button("Send")), element.Attrs{Href: "http://other.test"}))) == nil {
		t.Error("a form that posts to another origin was allowed")
	}
	if err := allow.Click(last(button("Send"))); err != nil {
		t.Error(err)
	}
}

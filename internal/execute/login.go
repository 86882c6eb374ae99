package execute

import (
	"context"
	"time"

	"sayso/internal/element"
	"sayso/internal/locate"
	"sayso/internal/step"
)

// logIn fills in and submits the login form, going to it first if the page only links to it.
func (s *Session) logIn(ctx context.Context, c step.LogIn, limit time.Duration) error {
	s.Secrets.Add(s.text(c.Password))
	var followed, finished bool
	named, advanced := c.User == nil, c.User == nil
	for !finished {
		err := s.watch(ctx, wait{within: limit}, func(v view) (err error) {
			user, passwords := v.LoginFields()
			links := v.Called(locate.Match{Node: v.Root()}, locate.LogInNames...)
			switch {
			case len(passwords) != 1 && !v.settled:
				return errUnsettled
			case len(passwords) > 1:
				return ambiguous(&step.Target{Name: step.Text("password"), Role: step.Field}, locate.Found{Best: passwords})
			case !named && user != nil && (len(passwords) == 1 || followed || !leadsToLogin(links, user)):
				err = s.enter(ctx, v, step.Fill{Target: plainTarget(user), Value: c.User}, user, s.text(c.User))
				named = err == nil
			case named && len(passwords) == 1:
				field := passwords[0].Node
				err = s.enter(ctx, v, step.Fill{Target: plainTarget(field), Value: c.Password}, field, s.text(c.Password))
				finished = err == nil
			case named && !advanced: // the password is asked for on the next page
				err = s.submit(ctx, v, locate.Match{})
				advanced = err == nil
			case !named && !followed && len(links) == 1:
				err = s.clickOn(ctx, v, links[0].Node)
				followed = err == nil
			default:
				return missing("no login form on this page", `Open the login page first, or name its fields: Type "kim" into Username`)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return s.perform(ctx, step.Submit{}, limit)
}

// leadsToLogin reports whether the page's one "Log in" control leads elsewhere, as opposed to submitting a field's form.
func leadsToLogin(controls []locate.Match, field *element.Node) bool {
	form := locate.FormOf(field)
	return len(controls) == 1 && (form == nil || !form.Contains(controls[0].Node))
}

// logOut clicks the log-out control, opening the user's menu if it is kept there.
func (s *Session) logOut(ctx context.Context, limit time.Duration) error {
	opened := false
	return s.watch(ctx, wait{within: limit}, func(v view) error {
		controls := v.Called(locate.Match{Node: v.Root()}, locate.LogOutNames...)
		if len(controls) > 0 { // any of them logs out
			return s.clickOn(ctx, v, controls[0].Node)
		}
		if menus := v.AccountMenus(); v.settled && !opened && len(menus) == 1 {
			if err := s.clickOn(ctx, v, menus[0].Node); err != nil {
				return err
			}
			opened = true
		}
		return missing("no control to log out on this page", "If it is in a menu, open that first.")
	})
}

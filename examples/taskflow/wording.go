package taskflow

import (
	"cmp"
	"strings"
)

var renamed = map[string]string{
	"Sign In":  "Log In",
	"Add Task": "Create Task",
	"Delete":   "Remove",
	"Save":     "Update",
	"Logout":   "Sign Out",
}

var french = map[string]string{
	"Sign In":                  "Se connecter",
	"Register":                 "S’inscrire",
	"Logout":                   "Déconnexion",
	"Dashboard":                "Tableau de bord",
	"Profile":                  "Profil",
	"Email":                    "Courriel",
	"Password":                 "Mot de passe",
	"Display Name":             "Nom affiché",
	"Save":                     "Enregistrer",
	"Add Task":                 "Ajouter",
	"Add a task...":            "Nouvelle tâche...",
	"Delete":                   "Supprimer",
	"Welcome back":             "Bon retour",
	"Welcome,":                 "Bienvenue,",
	"Create your account":      "Créez votre compte",
	"Your profile":             "Votre profil",
	"My Tasks":                 "Mes tâches",
	"Total tasks:":             "Total des tâches :",
	"Completed:":               "Terminées :",
	"No tasks yet":             "Aucune tâche",
	"Invalid credentials":      "Identifiants incorrects",
	"Profile updated":          "Profil mis à jour",
	"A task needs a title":     "Une tâche doit avoir un titre",
	"Small steps, done daily.": "Un petit pas chaque jour.",
}

// Language is French for a browser that prefers it, and otherwise English.
func (r request) Language() string {
	if strings.HasPrefix(r.Header.Get("Accept-Language"), "fr") {
		return "fr"
	}
	return "en"
}

// Say words a text for the visitor's language and mode.
func (r request) Say(text string) string {
	switch {
	case r.Language() == "fr":
		return cmp.Or(french[text], text)
	case r.mode == Renamed:
		return cmp.Or(renamed[text], text)
	}
	return text
}

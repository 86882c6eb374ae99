package locate

// Each line of these tables is one meaning, named by its first phrase. A phrase may stand on several lines.
// The commonest controls are also given in French, German, Spanish, Portuguese, Italian and Dutch.
const (
	// actionLines are what a control does. Two names that start with different ones are different controls.
	actionLines = `
submit, ok, okay, confirm, yes, go, done, apply, enter, got it, i understand, understood, sure, do it, valider, confirmer, oui, soumettre, appliquer, envoyer, bestatigen, ja, absenden, anwenden, ubernehmen, aceptar, confirmar, si, sim, aplicar, conferma, applica, bevestigen, toepassen
next, continue, proceed, forward, go on, carry on, move on, onward, suivant, continuer, weiter, fortfahren, siguiente, continuar, proximo, avanti, continua, volgende, doorgaan
back, previous, prev, go back, return, retour, precedent, zuruck, atras, anterior, volver, voltar, indietro, terug, vorige
finish, done, complete, finalize, finalise, all done, wrap up, mark as done, mark done, mark as complete, mark complete, terminer, fertig, abschliessen, finalizar, terminar, concluir, fine, voltooien
cancel, never mind, nevermind, not now, no thanks, no, abort, dismiss, keep, annuler, non, abbrechen, nein, cancelar, annulla, annuleren
close, dismiss, hide, exit, got it, fermer, schliessen, cerrar, fechar, chiudi, sluiten
skip, later, not now, maybe later, do this later, passer, uberspringen, omitir, pular, salta, overslaan
save, update, store, apply, keep changes, enregistrer, sauvegarder, mettre a jour, speichern, aktualisieren, guardar, actualizar, salvar, salva, aggiorna, opslaan
edit, change, modify, update, amend, revise, manage, customize, customise, modifier, bearbeiten, andern, editar, cambiar, alterar, modifica, bewerken, wijzigen
add, create, new, insert, make, compose, write, put, ajouter, creer, nouveau, nouvelle, hinzufugen, erstellen, anlegen, neu, neue, neuer, anadir, agregar, crear, nuevo, nueva, adicionar, criar, novo, aggiungi, crea, nuovo, toevoegen, nieuw
delete, remove, erase, discard, trash, bin, destroy, drop, move to trash, move to bin, throw away, supprimer, retirer, enlever, loschen, entfernen, verwerfen, eliminar, borrar, quitar, excluir, remover, apagar, elimina, rimuovi, verwijderen
reset, clear, start over, start again, empty, wipe, reinitialiser, effacer, zurucksetzen, leeren, restablecer, limpiar, limpar, reimposta, wissen
send, submit, dispatch, envoyer, senden, absenden, abschicken, enviar, invia, verzenden, versturen
publish, post, go live, release, make live, publier, veroffentlichen, publicar, pubblica, publiceren
reply, respond, answer, comment, repondre, antworten, responder, rispondi
log in, sign in, login, signin, log on, sign on, logon, se connecter, connexion, anmelden, einloggen, iniciar sesion, acceder, entrar, accedi, inloggen, aanmelden
log out, sign out, logout, signout, log off, sign off, deconnexion, se deconnecter, abmelden, ausloggen, cerrar sesion, salir, sair, esci, uitloggen, afmelden
register, sign up, signup, join, create account, create an account, create your account, create my account, open an account, enrol, enroll, get started, s inscrire, inscription, creer un compte, registrieren, konto erstellen, registrarse, crear cuenta, cadastrar, registrati, registreren
search, find, look up, lookup, look for, magnifier, rechercher, chercher, recherche, suchen, suche, buscar, pesquisar, cerca, zoeken
filter, refine, narrow, filtrer, filtern, filtrar, filtra
sort, order by, arrange, trier, sortieren, ordenar, ordina, sorteren
pay, buy, purchase, order, place order, place your order, place my order, submit order, confirm order, complete order, complete purchase, confirm purchase, make payment, submit payment, confirm payment, complete payment, payer, acheter, commander, bezahlen, kaufen, bestellen, pagar, comprar, paga, acquista, betalen, kopen
checkout, check out, proceed to checkout, go to checkout, continue to checkout, continue to payment, proceed to payment, go to payment, commander, zur kasse, finalizar compra, afrekenen
book, reserve, schedule, reserver, buchen, reservieren, reservar, prenota, boeken
export, download, save as, exporter, telecharger, exportieren, herunterladen, exportar, descargar, baixar, esporta, scarica, downloaden
import, upload, attach, browse, choose file, select file, add file, importer, televerser, joindre, importieren, hochladen, importar, subir, adjuntar, importa, carica, uploaden
accept, approve, agree, allow, i agree, i accept, grant, authorize, authorise, accepter, approuver, akzeptieren, genehmigen, zustimmen, aceptar, aprobar, aceitar, aprovar, accetta, approva, accepteren
reject, decline, deny, refuse, disagree, turn down, request changes, send back, refuser, rejeter, ablehnen, rechazar, recusar, rejeitar, rifiuta, weigeren
view, show, load, see, open, display, read, reveal, expand, details, learn more, voir, afficher, ouvrir, anzeigen, ansehen, offnen, ver, mostrar, abrir, mostra, apri, bekijken
hide, collapse, conceal, masquer, ausblenden, ocultar, nascondi, verbergen
start, begin, launch, get started, play, commencer, demarrer, starten, empezar, iniciar, comecar, inizia
run, execute, go, launch, executer, lancer, ausfuhren, ejecutar, executar, esegui, uitvoeren
stop, end, halt, arreter, stoppen, beenden, detener, parar, ferma
pause, hold, snooze
resume, continue, unpause
refresh, reload, sync, synchronize, synchronise, update, actualiser, aktualisieren, actualizar
retry, try again, reessayer, erneut versuchen, reintentar
copy, duplicate, clone, make a copy, copier, dupliquer, kopieren, duplizieren, copiar, duplicar, copia, kopieren
subscribe, follow, watch, sign up, join, notify me, s abonner, suivre, abonnieren, folgen, suscribirse, seguir, iscriviti
unsubscribe, unfollow, unwatch, opt out, leave
enable, activate, turn on, switch on, activer, aktivieren, activar, ativar, attiva
disable, deactivate, turn off, switch off, suspend, desactiver, deaktivieren, desactivar, desativar, disattiva
select, choose, pick, mark, toggle, choisir, selectionner, auswahlen, wahlen, seleccionar, elegir, selecionar, seleziona, kiezen
calculate, estimate, compute, work out, get quote, get a quote, calculer, berechnen, calcular
verify, validate, check, verifier, prufen, verificar
like, favourite, favorite, star, upvote, love
help, support, get help, assistance, faq, aide, hilfe, ayuda, ajuda, aiuto
contact, get in touch, talk to, reach us, kontakt, contacto
preview, review, apercu, vorschau, vista previa, anteprima
print, imprimer, drucken, imprimir, stampa, afdrukken
share, partager, teilen, compartir, compartilhar, condividi, delen
invite, inviter, einladen, invitar, convidar, invita
archive, archiver, archivieren, archivar, arquivar, archivia
restore, recover, reopen, restaurer, wiederherstellen, restaurar
undo, revert, roll back
move, transfer, deplacer, verschieben, mover, sposta
report, flag, signaler, melden
redeem, apply, use, claim
renew, extend, prolong
resend, send again, send it again
redo
rename
refund
merge
assign
block, ban
mute
lock
pin
upgrade
downgrade
compare
forward
deposit
withdraw
donate, give
install
deploy
escalate
resolve`

	// thingLines are what a control is about.
	thingLines = `
cart, bag, basket, trolley, shopping cart, shopping bag, shopping basket, panier, warenkorb, carrito, cesta, carrinho, carrello, winkelwagen
wishlist, wish list, favourites, favorites, saved items, bookmarks
settings, preferences, options, configuration, setup, prefs, gear, cog, parametres, einstellungen, ajustes, configuracion, impostazioni, instellingen
account, profile, compte, profil, konto, cuenta, perfil, conta, profilo
home, dashboard, overview, homepage, home page, start page, summary, accueil, startseite, inicio
email, e mail, email address, e mail address, mail, courriel, adresse e mail, adresse electronique, e mail adresse, correo, correo electronico
phone, telephone, mobile, cell, tel, phone number, telephone number, mobile number, mobile phone, cell phone, contact number, telefon, telefonnummer, telefono, telefone
username, user name, user id, login name, login id, handle, account name, nom d utilisateur, identifiant, benutzername, usuario, nome utente, gebruikersnaam
password, passphrase, passcode, pass phrase, mot de passe, passwort, kennwort, contrasena, senha, wachtwoord
name, full name, nom, nombre, nome, naam
first name, given name, forename, given names, prenom, vorname, voornaam
last name, surname, family name, nom de famille, nachname, apellido, apellidos, sobrenome, cognome, achternaam
display name, nickname, screen name, public name, alias, preferred name
postcode, post code, postal code, zip, zip code, zipcode, code postal, postleitzahl, plz, codigo postal
city, town, locality, ville, stadt, ort, ciudad, cidade, citta
state, province, region, county
country, nation, pays, land, pais, paese
address, street, street address, adresse, strasse, direccion, endereco, indirizzo, adres
company, organisation, organization, business, employer, firm, entreprise, societe, firma, unternehmen, empresa, azienda, bedrijf
birthday, date of birth, birth date, birthdate, dob, date de naissance, geburtsdatum
quantity, qty, how many, units, quantite, menge, anzahl, cantidad, quantidade, quantita, aantal
amount, sum, how much, montant, betrag, importe
price, cost, prix, preis, precio, preco, prezzo, prijs
pricing, plans, prices, rates, tarifs, preise
coupon, promo, voucher, discount, promotion, promotional, promo code, coupon code, discount code, voucher code, offer code, gutschein
message, comment, note, remark, feedback, enquiry, inquiry, commentaire, nachricht, kommentar, mensaje, comentario, mensagem, messaggio, bericht
description, details, summary, about, bio, biography, beschreibung, descripcion
title, subject, headline, heading, topic, titre, objet, titel, betreff, titulo, asunto, titolo
task, todo, to do, item, entry, tache, aufgabe, tarea, tarefa
issue, ticket, case, bug
user, member, person, people, teammate, team member, colleague, collaborator, staff, utilisateur, benutzer, mitglied
customer, client, kunde, cliente
supplier, vendor, fournisseur, lieferant, proveedor
product, item, article, produit, produkt, producto, produto, prodotto
orders, purchases, order history, purchase history, commandes, bestellungen, pedidos
invoice, bill, receipt, facture, rechnung, factura
billing, payment, invoicing, facturation, paiement, zahlung
shipping, delivery, ship, deliver, postage, livraison, versand, lieferung, envio
photo, picture, image, avatar, pic, bild, foto, imagen
file, document, attachment, fichier, datei, archivo
tag, label, etiquette, schlagwort, etiqueta
category, type, kind, categorie, kategorie, categoria
notification, alert, benachrichtigungen
history, activity, log, timeline, historique, verlauf
analytics, reports, insights, statistics, stats, metrics
documentation, docs, guide, manual
due date, deadline, due, due by
website, url, web address, site, link, homepage
language, locale, langue, sprache, idioma
remember me, keep me signed in, keep me logged in, stay signed in, stay logged in, remember this device
terms, terms and conditions, terms of service, terms of use, conditions
active, open, pending, remaining, outstanding, incomplete, in progress
completed, done, finished, complete, closed, resolved
confirm, repeat, retype, re enter, reenter, again, confirmation, verify
forgot, forgotten, lost, reset, recover
more, more actions, more options, actions, menu, ellipsis, dots
cvv, cvc, security code, card code
expiry, expiration, expires, valid until
invitation, invite
monthly, month, per month
yearly, annual, annually, year, per year
all, every, everything, everyone, everybody, entire, tout, tous, toutes, alle, alles, todos, todas, tutti, tutto
permanently, forever, for good, definitivement, endgultig`

	// fillerWords carry no meaning of their own in a name.
	fillerWords = `a an the my your our this that it me us i to of for in on at by with from as please now here today
		changes button icon page step le la les l un une de du des d au der die das den ein eine ihr ihre el los las su il`

	// joiningWords put a second action after a first.
	joiningWords = `and then et und y e en`

	// negatingWords turn a name round.
	negatingWords = `not no never without don dont doesn cannot non pas sans nicht kein keine ohne sin nao sem senza niet zonder`

	// negatingActions do so too.
	negatingActions = `unsubscribe, disable, block, mute`

	// narrowingLines change what an action is done to, so that they cannot come or go in a renaming.
	narrowingLines = `all, permanently, draft, template, copy, later, another, force, guest, test, anonymously, only, except, other, recovery, backup, secondary, alternate, alternative, partial, bulk, batch, auto, factory, hard, trial, sample, demo`

	// mannerWords begin a way of doing something.
	mannerWords = `with as by via using`

	// idleAdverbs only reassure.
	idleAdverbs = `securely safely quickly easily instantly`

	// contrastLines are sets of alternatives. One in place of another is a change of meaning.
	contrastLines = `
log in, log out, register
accept, reject
next, back, skip, cancel
save, cancel, delete, reset
submit, cancel, back
add, delete
import, export
view, hide
start, stop, pause
enable, disable
subscribe, unsubscribe
active, completed, archived
on, off
in, out
up, down
to, from, cc, bcc
first, last, middle
first name, last name, display name, username
start, end
left, right, top, bottom
min, max
minimum, maximum
increase, decrease
increment, decrement
plus, minus
more, less, fewer
ascending, descending
asc, desc
newest, oldest
newer, older
highest, lowest
high, medium, low
small, medium, large
before, after
current, new, confirm
old, new
public, private, internal
light, dark
all, selected, none
include, exclude
allow, block
buy, sell
credit, debit
deposit, withdraw
upgrade, downgrade
sender, recipient
inbox, outbox, sent, drafts, spam
departure, arrival, return
origin, destination
pickup, shipping, billing
home, work, business
personal, business
primary, secondary, backup, recovery
cart, wishlist
email, phone, fax, sms, password, push
email, username
city, state, country, postcode
price, quantity
daily, weekly, monthly, quarterly, yearly
today, tomorrow, yesterday
monday, tuesday, wednesday, thursday, friday, saturday, sunday
january, february, march, april, may, june, july, august, september, october, november, december
one, two, three, four, five, six, seven, eight, nine, ten
red, green, blue, yellow, black, white, grey, orange, purple
csv, pdf, json, xml, excel, xlsx, html, png
usd, eur, gbp
card, paypal, cash, bank
google, apple, facebook, github, microsoft
free, basic, bronze, silver, gold, platinum, standard, express, pro, premium, enterprise
admin, owner, editor, viewer, guest
production, staging, sandbox
adult, child
net, gross
income, expense
width, height, length, depth, weight
latitude, longitude
read, write
source, target, destination
print, email, download, share`

	// kindredLines are actions that may stand for the first on their line, and it for them.
	kindredLines = `
submit, next, finish, save, add, delete, send, publish, reply, log in, register, search, filter, pay, book, accept, start, run, subscribe, calculate, verify, invite, redeem, select, import, move, rename, assign, donate
next, log in, register, save, checkout, start, accept
save, add, finish
send, publish, reply, invite
add, publish, invite, import, start
search, filter
start, run`

	// brokenPhrases are what a control says when it is out of use, or when the app has lost its text.
	brokenPhrases = `sold out, out of stock, unavailable, not available, coming soon, fully booked, waitlist, expired, loading, please wait, processing, locked, error, failed, undefined, null, nan, object object, missing, untitled, empty title, lorem ipsum`

	// stylingWords are the parts of class names that say how a control looks and not which one it is.
	stylingWords = `btn button link input field form control select textarea checkbox radio check text item nav tab menu list
		primary secondary default success info light dark outline ghost solid small large big medium mini tiny block full
		inline flex grid rounded border shadow bold white black gray grey blue green red font center left right items justify
		base root main action actions icon label wrapper container box card panel section cell col row`

	// bindingActions spend money or reach other people, so that whom or what they name may not change.
	bindingActions = `pay, send, move, invite, donate, book, assign, accept, reject, subscribe, call, message`
)

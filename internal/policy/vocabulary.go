package policy

// The lists cover English, then French, German, Spanish, Portuguese, Italian, Dutch, the Nordic languages, Polish,
// Czech, Hungarian, Romanian, Turkish, Russian, Ukrainian, Greek, Arabic, Hebrew, Hindi, Indonesian, Vietnamese,
// Thai, Japanese, Chinese and Korean. A * stands for the rest of a word.
const (
	destroys = `delete, deleting, deletion, remove, removing, removal, erase, destroy, purge, wipe, discard, trash,
		shred, truncate, uninstall, overwrite, drop table, drop database, drop column, drop index, move to bin, factory reset,
		cannot be undone, can't be undone, irreversibl*,
		supprim*, suppression, effac*, retirer, enlever, détruire, corbeille,
		löschen, lösche, löschung, loeschen, entfernen, verwerfen, vernichten, papierkorb,
		elimin*, borrar, borra, suprimir, quitar, descartar, destruir, papelera,
		excluir, exclusão, apagar, remover, deletar, lixeira,
		cancella, cancellare, rimuov*, cestino,
		verwijder*, prullenbak,
		radera, ta bort, slet, slett, slette, fjern, poista,
		usuń, usunąć, skasuj, smazat, odstranit, vymazat, törlés*, eltávolítás*, șterge*, sil, silmek, kaldır,
		удал*, стереть, видал*, διαγραφ*, κατάργηση, *حذف*, إزالة, מחק, מחיקה, הסר, हटा*, मिटा*, hapus, menghapus, xóa, ลบ,
		削除, 消去, 破棄, 删除, 刪除, 移除, 销毁, 삭제, 제거`

	withdraws = `archive, deactivate, disable, suspend, revoke, refund, void, terminate, unsubscribe, unpublish, unlink,
		disconnect, ban, block user, block account, kick, downgrade, transfer ownership, shut down, chargeback,
		archiver, désactiv*, suspendre, révoquer, rembours*, résili*, désabonner, désinscrire, bannir,
		archivieren, deaktivier*, sperren, widerrufen, *erstatten, *erstattung, kündig*, stornier*, abbestellen,
		archivar, desactivar, deshabilitar, suspender, revocar, reembols*, dar de baja, darse de baja,
		arquivar, desativar, revogar, estornar,
		archivia, disattiva*, disabilita*, sospendi, revoca, rimbors*, disdici,
		archiveren, deactiveren, uitschakelen, intrekken, terugbetal*, opzeggen,
		arkivera, arkiver, inaktivera, deaktiver, återbetal*, refunder, arkistoi,
		*archiwizuj, dezaktywuj, zwróć, archivovat, deaktivovat, archiválás, arhivează, dezactivează, arşivle, devre dışı, iade,
		архивиров*, деактив*, отключить, заблокировать, отозвать, отписаться, возврат*, архівув*, απενεργοποίηση, αρχειοθέτηση,
		أرشفة, تعطيل, استرداد, השבת, निष्क्रिय, arsipkan, nonaktifkan, vô hiệu hóa, hoàn tiền, คืนเงิน, ปิดใช้งาน,
		アーカイブ, 無効化, 無効にする, 返金, 解約, 退会, 归档, 封存, 停用, 禁用, 退款, 退订, 비활성화, 환불, 해지, 탈퇴`

	// Emptying destroys only what is stored: "Clear history" does, "Clear" beside a search box does not.
	empties = `clear, empty, reset, vider, réinitialiser, leeren, zurücksetzen, vaciar, limpiar, restablecer, esvaziar, limpar,
		svuota, wissen, legen, leegmaken, rensa, töm, wyczyść, очистить, сбросить, クリア, リセット, 清空, 清除, 重置, 초기화`
	stores = `all, everything, completed, done, history, data, database, cart, basket, bin, list, log, logs, account, settings,
		tout, tous, données, historique, panier, alle, alles, daten, verlauf, warenkorb, todo, todos, datos, historial, carrito,
		tudo, dados, carrinho, tutto, dati, carrello, gegevens, allt, wszystko, все, данные, историю, корзину,
		すべて, 全て, 履歴, データ, 全部, 所有, 数据, 历史, 购物车, 전체, 데이터`

	// Ending withdraws only a commitment: "Cancel subscription" does, a bare "Cancel" does not.
	ends = `cancel, close, end, stop, leave, annuler, fermer, clôturer, quitter, beenden, schließen, auflösen, cancelar, anular,
		cerrar, encerrar, annulla, chiudi, annuleren, sluiten, avsluta, avbryt, anuluj, zamknij, zrušit, iptal, отменить, закрыть,
		скасувати, إلغاء, batalkan, hủy, ยกเลิก, キャンセル, 取り消, 取消, 注销, 关闭, 취소`
	commitments = `subscription, membership, account, order, booking, reservation, plan, contract, payment, invoice, trial,
		appointment, team, organization, organisation, workspace, abonnement, abo, compte, commande, réservation, *konto, bestellung,
		buchung, vertrag, mitgliedschaft, suscripción, cuenta, pedido, reserva, assinatura, conta, abbonamento, ordine, prenotazione,
		bestelling, prenumeration, subskrypcj*, zamówienie, předplatné, objednávku, abonel*, sipariş*, подписку, заказ, аккаунт, счет,
		підписку, замовлення, الاشتراك, الطلب, langganan, pesanan, đơn hàng, คำสั่งซื้อ, 注文, 予約, 購読, サブスクリプション,
		订单, 訂單, 订阅, 訂閱, 账户, 账号, 주문, 구독, 예약`

	// innocent phrases hold one of the words above and lose nothing.
	innocent = `remove filter, remove filters, remove all filters, clear all filters, reset all filters, remove formatting,
		supprimer le filtre, supprimer les filtres, effacer les filtres, filter entfernen, filter löschen, quitar filtros,
		borrar filtros, eliminar filtros, refund policy, view archive`

	// agrees are labels that say nothing of their own, and so do whatever the text around them asks.
	agrees = `yes, ok, okay, confirm, continue, proceed, go, run, apply, submit, do it, i understand, i'm sure, i am sure, sure, accept, anyway, action,
		oui, confirmer, continuer, valider, ja, bestätigen, weiter, fortfahren, ausführen, sí, confirmar, continuar, aceptar, sim,
		conferma, continua, bevestig, bevestigen, doorgaan, bekräfta, kyllä, tak, potwierdź, ano, igen, da, evet, onayla, да, так, подтвердить,
		ναι, نعم, تأكيد, כן, हाँ, ya, có, ใช่, ยืนยัน, はい, 確認, 确认, 确定, 確定, 是, 예, 확인`

	declines = `cancel, no, close, keep, back, go back, not now, never mind, dismiss, don't, do not, stay,
		annuler, non, fermer, garder, conserver, retour, abbrechen, nein, schließen, behalten, zurück, cancelar, cerrar, volver, mantener,
		não, fechar, annulla, chiudi, annuleren, nee, sluiten, avbryt, nej, nei, peruuta, anuluj, nie, zrušit, ne, mégse, nu, iptal, hayır,
		отмена, нет, закрыть, скасувати, ні, όχι, إلغاء, لا, ביטול, नहीं, batal, tidak, hủy, không, ยกเลิก, キャンセル, いいえ, 閉じる, 取消, 否, 취소, 아니`
)

"""The yardstick: python-telegram-bot as it comes, answering a tap and making three edits."""

import os

from telegram.ext import ApplicationBuilder, CallbackQueryHandler


async def on_tap(update, context):
    query = update.callback_query
    await query.answer()
    for edit in range(3):
        text = f"{query.message.text[:200]} {query.id} {edit}"[-200:]
        await query.edit_message_text(text, reply_markup=query.message.reply_markup)


if __name__ == "__main__":
    builder = ApplicationBuilder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    app = builder.base_url(f"{os.environ['UNOTABLE_API_URL']}/bot").build()
    app.add_handler(CallbackQueryHandler(on_tap))
    app.run_polling()

# An invented business and its visitors' messages, all model-written and model-labelled.
topics:
- heading: Resetting your password
  question: How do I reset my password?
  answer: Choose Forgot password on the sign-in page and follow the link that we send you. The link
    is valid for one hour.
  asked: [forgot my pasword, I can't log in because I don't remember my password, how long does the
      reset link work, Passwort vergessen]
- heading: Changing your e-mail address
  question: How do I change my e-mail address?
  answer: Open Settings, then Profile, and enter the new address. We send a confirmation to both the
    old and the new one.
  asked: [I have a new email, update email, '¿Cómo cambio mi correo electrónico?']
- heading: Two-factor authentication
  question: How do I turn on two-factor authentication?
  answer: Go to Settings, then Security, and scan the QR code with an authenticator app. Keep the
    backup codes somewhere safe. Text messages are not supported.
  asked: [enable 2FA, can I use google authenticator, can I get login codes by text message, how to
      set up two step verification]
- heading: Free trial
  question: Is there a free trial?
  answer: Every plan can be tried free for 14 days. No credit card is needed.
  asked: [can I test it before paying, how long is the trial, do I need a credit card to try it, 可以免费试用吗]
- heading: Plans and prices
  question: How much does it cost?
  answer: Starter is 9 dollars per user per month and Business is 19. Paying yearly saves 20 percent.
  asked: [pricing, what's the price of the business plan, is it cheaper if I pay annually, 'Combien
      ça coûte ?']
- heading: Cancelling
  question: How do I cancel my subscription?
  answer: Under Billing, choose End subscription. You keep access until the end of the period that
    you paid for.
  asked: [I want to stop paying, unsubscribe from the service, do I lose access immediately when I
      cancel, 'Hoe zeg ik mijn abonnement op?']
- heading: Refunds
  question: Can I get a refund?
  answer: We refund yearly plans in full within 30 days of payment. Monthly plans are not refunded.
  asked: [I want my money back, refund policy, 'I paid for a year last week by mistake, can you reimburse
      me']
- heading: Deleting your account
  question: How do I delete my account?
  answer: The owner can delete the workspace under Settings, then Danger zone. All data is erased
    for good after 30 days.
  asked: [close my account permanently, remove all my data, アカウントを削除したい]
- heading: Exporting
  question: Can I export my data?
  answer: Yes. Any project can be downloaded as CSV, Excel or JSON from its menu.
  asked: [download everything to excel, how do I get a csv of my project, export]
- heading: Importing
  question: Can I import from other tools?
  answer: There are importers for Trello, Asana and Jira, which bring over tasks, comments and attachments.
  asked: [we are moving from trello, migrate from jira, will my asana comments be kept]
- heading: Inviting people
  question: How do I add team members?
  answer: Administrators can invite people by e-mail under Members. Guests with read-only access are
    free.
  asked: [invite a colleague, do guests cost anything, add a new user to the workspace, 'Como adiciono
      membros à equipa?']
- heading: Mobile apps
  question: Is there a mobile app?
  answer: There are apps for iPhone and Android. They work offline and sync when you are connected
    again.
  asked: [can I use it on my phone, 'android app?', does it work offline, is there an iOS version]
- heading: Where data is kept
  question: Where is my data stored?
  answer: In data centres in Frankfurt and Dublin. It is encrypted in transit and at rest, and we
    comply with the GDPR.
  asked: [are you GDPR compliant, which country are your servers in, is my data encrypted]
- heading: File uploads
  question: Is there a limit on file size?
  answer: Each attachment may be up to 250 MB. Starter includes 10 GB of storage and Business 1 TB.
  asked: [max upload size, how much storage do I get, my attachment is too large]
- heading: API
  question: Do you have an API?
  answer: Yes, a REST API with webhooks. Create a token under Settings, then Developer. The limit
    is 600 requests a minute.
  asked: [where do I get an api key, what is the rate limit, do you support webhooks]
- heading: Support
  question: How can I contact support?
  answer: Write to help@example.com. We reply within one working day; Business customers can also
    phone us.
  asked: [what's your support email, how fast do you answer tickets, can I phone someone, 'Wie erreiche
      ich den Support?']
- heading: Invoices
  question: Where can I find my invoices?
  answer: All invoices are under Billing, then History, as PDF files.
  asked: [I need last month's bill, download receipt, invoice pdf]
- heading: Discounts
  question: Do you offer discounts for non-profits?
  answer: Charities, schools and students get 50 percent off. Send us proof of your status.
  asked: [student discount, we're a charity do we pay less, is there an education price]
- heading: Notifications
  question: How do I stop notification e-mails?
  answer: Under Settings, then Notifications, you can switch each kind off or choose a daily digest.
  asked: [you send me too many emails, turn off alerts, can I get one summary per day]
- heading: Single sign-on
  question: Do you support single sign-on?
  answer: SAML sign-on with Okta and Microsoft Entra is part of the Business plan.
  asked: [SSO, can we log in with okta, do you have saml]
- heading: Changing plans
  question: Can I change my plan later?
  answer: You can upgrade or downgrade at any time. We charge or credit the difference for the rest
    of the period.
  asked: [upgrade to business, how do I downgrade, switch plans]
- heading: Restoring tasks
  question: Can I recover a deleted task?
  answer: Deleted tasks stay in the bin for 60 days. Open the bin and choose Restore.
  asked: [I removed a task by accident, undo delete, how long are things kept in the trash]
unanswered: [is there a dark mode, how do I change my profile picture, how do I change the language,
  do you have a gantt chart, can I track time, how do I create a recurring task, does it integrate
    with slack, can I host it on my own server, what is your uptime guarantee, is the site down, how
    do I change my credit card, how do I rename a project, can I print my board, who founded the company,
  are there keyboard shortcuts, how do I change my username, do you have an affiliate program, can
    I set a due date, how do I archive a project, the app keeps crashing, can I use my own logo, how
    many customers do you have, do you offer training, how do I sort tasks by priority, can I pay
    with bitcoin, where is your office, what's the capital of France, order a pizza, good morning,
  ok, '12345', account, 'Gibt es einen Dunkelmodus?', 怎么修改头像, 'Comment créer un projet ?', what time
    is check-in, 'How do I change my time zone?', how do I reset my dashboard, 'Is there a desktop
    widget?', is there a browser extension, 'Do you have a blog?', do you have a calendar view, 'How
    do I add a column?', how do I add a label, how do I delete a comment, 'Is there a limit on projects?',
  'Where can I find my bookmarks?', where can I find the changelog, 'How do I turn on spell check?',
  'Do you support Markdown?', do you offer consulting for agencies, 'Can I get a sticker?', 'Haben
    Sie auch eine Roadmap?', '¿Puedo cambiar el color del tablero?']

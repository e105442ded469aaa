// Leads on from a page that has moved. Unlike its refresh, this keeps the ladder or the game.
location.replace(document.querySelector("a").href + location.hash);

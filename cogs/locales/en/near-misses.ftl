meant-question = Did you mean…?
meant-switched-off = { $league }, which is switched off in this server's settings
meant-otherwise = If not, **{ $home } – { $away }** can go ahead with you as its referee.
meant-referee = Referee it myself
meant-opened = ✅ The lobby is open.
